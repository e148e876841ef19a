import { type Message, UsageError } from '@runelog/core';
import { clamp } from '@runelog/player';
import type { Stop, Take, Timeline } from './timeline.ts';

/** A place in a log: a step, or a fault after it, whole or as far as one of its events. */
export class Playhead {
  readonly timeline: Timeline;
  stop: Stop;
  #take = 0;
  /** The latest event that has happened, or `undefined` when the command is shown whole. */
  event: number | undefined;

  constructor(timeline: Timeline, n: number) {
    this.timeline = timeline;
    this.stop = timeline.load(n);
  }

  get take(): Take {
    return this.stop.takes[this.#take] as Take;
  }

  get state(): unknown {
    return this.take.states.at(this.event === undefined ? -1 : this.event + 1);
  }

  /** The world before the event, or before the whole command. */
  get before(): unknown {
    return this.take.states[this.event ?? 0];
  }

  /** Of the event, or of the whole command. */
  get messages(): readonly Message[] {
    const { event, take } = this;
    return event === undefined ? take.messages : take.messages.slice(event, event + 1);
  }

  get isAtEnd(): boolean {
    return this.stop.n >= this.timeline.last && this.#take === this.stop.takes.length - 1;
  }

  /** Refuses a step at which the game is over. */
  stepToPlayOn(): number {
    if (this.timeline.game.outcome(this.stop.takes[0]?.states.at(-1)) !== 'playing') {
      throw new UsageError('The game is over here. Step back, and play on from there.');
    }
    return this.stop.n;
  }

  /** `take` 0 is the step, and 1 the first fault after it. Both are kept within what exists. */
  goTo(n: number, take = 0): void {
    this.stop = this.timeline.load(clamp(n, this.timeline.first, this.timeline.last));
    this.#take = clamp(take, 0, this.stop.takes.length - 1);
    this.event = undefined;
  }

  /** To the next or previous command. Returns false at either end of the log. */
  byCommand(direction: 1 | -1): boolean {
    const { first, last } = this.timeline;
    const n = this.stop.n + direction;
    if (this.stop.takes[this.#take + direction]) {
      this.#take += direction;
      this.event = undefined;
    } else if (n >= first && n <= last) {
      this.goTo(n, direction > 0 ? 0 : Infinity);
    } else {
      this.event = undefined;
      return false;
    }
    return true;
  }

  /** From a whole command, either direction first goes through that command's own events. */
  byEvent(direction: 1 | -1): void {
    const edge = (): number | undefined => {
      const count = this.take.messages.length;
      const index = direction > 0 ? 0 : count - 1;
      return count > 0 ? index : undefined;
    };
    const next = this.event === undefined ? edge() : this.event + direction;
    const { event } = this;
    if (next !== undefined && this.take.messages[next]) {
      this.event = next;
    } else {
      this.event = this.byCommand(direction) ? edge() : event;
    }
  }
}
