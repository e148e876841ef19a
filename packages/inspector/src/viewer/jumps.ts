import { byLikeness, listed, UsageError } from '@runelog/core';
import { eventsOf } from '../wording.ts';
import type { Playhead } from './playhead.ts';
import { hasEvent, isFault, isNote } from './search.ts';
import type { Transport } from './transport.ts';

type Direction = 1 | -1;

/** Takes the playhead to the next or previous note, fault, or event of a type. */
export class Jumps {
  /** The type that was last asked for, in lower case. */
  eventType = '';
  readonly #playhead: Playhead;
  readonly #transport: Transport;

  constructor(playhead: Playhead, transport: Transport) {
    this.#playhead = playhead;
    this.#transport = transport;
  }

  toNote(direction: Direction): void {
    this.#transport.find('note', direction, isNote, (step) => this.#playhead.goTo(step));
  }

  toFault(direction: Direction): void {
    const playhead = this.#playhead;
    const { takes } = playhead.stop;
    if (takes[takes.indexOf(playhead.take) + direction]?.record.kind === 'fault') {
      playhead.byCommand(direction);
    } else {
      const take = direction > 0 ? 1 : Infinity;
      this.#transport.find('fault', direction, isFault, (step) => playhead.goTo(step, take));
    }
  }

  /** Refuses a type that the game says it does not have. */
  chooseType(typed: string): void {
    const types = this.#playhead.timeline.game.eventTypes;
    if (types && !types.some((type) => type.toLowerCase() === typed.toLowerCase())) {
      const nearest = listed(byLikeness(typed, types).slice(0, 3), 'or');
      throw new UsageError(`No event has the type "${typed}". Did you mean ${nearest}?`);
    }
    this.eventType = typed.toLowerCase();
  }

  toEvent(direction: Direction): void {
    const playhead = this.#playhead;
    const take = playhead.stop.takes.indexOf(playhead.take);
    if (this.#landInStop(direction, take, playhead.event ?? direction * Infinity)) {
      return;
    }
    this.#transport.find(
      `"${this.eventType}" event`,
      direction,
      hasEvent(this.eventType),
      (step) => {
        playhead.goTo(step);
        this.#landInStop(direction, -direction * Infinity, 0);
      },
    );
  }

  /** Moves to the nearest such event of this step, or of its faults, beyond the given one. */
  #landInStop(direction: Direction, fromTake: number, fromEvent: number): boolean {
    const playhead = this.#playhead;
    const places = playhead.stop.takes.flatMap(({ record }, take) =>
      eventsOf(record).flatMap(({ type }, event) => {
        const isBeyond = (take - fromTake || event - fromEvent) * direction > 0;
        return isBeyond && type.toLowerCase() === this.eventType ? [{ take, event }] : [];
      }),
    );
    const place = places.at(direction > 0 ? 0 : -1);
    if (place) {
      playhead.goTo(playhead.stop.n, place.take);
      playhead.event = place.event;
    }
    return place !== undefined;
  }
}
