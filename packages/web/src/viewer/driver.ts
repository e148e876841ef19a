import { DamagedLog, messageOf } from '@runelog/core';
import { FarStep, type Reel } from '@runelog/inspector';
import type { EffectFeed } from '../effects.ts';
import { type JobState, startJob } from './in-worker.ts';
import type { Side } from './side.ts';

export type Move = (reel: Reel) => unknown;

/** Moves through the logs on show: at a word, by the clock, or once the worker has found the way. */
export class Driver {
  /** The others follow the first. */
  sides: readonly [Side, ...Side[]];
  /** What went wrong with the latest move. */
  problem = '';
  /** While a far step is waited for. */
  indexing: JobState<unknown> | undefined;
  readonly #effects: EffectFeed;
  readonly #onChange: () => void;
  #latest: Move = () => {};
  #waiting: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopIndexing: (() => void) | undefined;

  constructor(side: Side, effects: EffectFeed, onChange: () => void) {
    this.sides = [side];
    this.#effects = effects;
    this.#onChange = onChange;
  }

  get reel(): Reel {
    return this.sides[0].reel;
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  /** Pauses first. */
  move(move: Move): void {
    this.adjust((reel) => {
      reel.transport.pause();
      move(reel);
    });
  }

  /** Leaves playback running. */
  adjust(move: Move): void {
    this.problem = '';
    this.#waiting = undefined;
    this.#latest = move;
    this.#run(move, () => this.adjust(move));
  }

  /** Moves each log to a place of its own. */
  place(move: (side: Side) => void): void {
    this.reel.transport.pause();
    this.#waiting = undefined;
    for (const side of this.sides) {
      this.#attempt(
        side,
        () => move(side),
        () => this.place(move),
      );
    }
    this.#settle();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopIndexing?.();
  }

  #run(move: Move, retry: () => void): void {
    const { playhead, transport } = this.reel;
    const { stop, take, event } = playhead;
    const isHurried = transport.mode === 'playing' && transport.isHurried;
    this.#attempt(this.sides[0], move, retry);
    if (playhead.take !== take || playhead.event !== event) {
      const steps = playhead.stop.n - stop.n;
      const isOn = steps === 1 || (steps === 0 && (playhead.event ?? -1) > (event ?? -1));
      this.#effects.emit(isOn && !isHurried ? playhead.messages : []);
      this.#follow();
    }
    this.#settle();
  }

  #follow(): void {
    for (const side of this.sides.slice(1)) {
      this.#attempt(
        side,
        (reel) => reel.follow(this.reel),
        () => this.#follow(),
      );
    }
  }

  #attempt(side: Side, move: Move, retry: () => void): void {
    try {
      move(side.reel);
    } catch (error) {
      if (error instanceof FarStep) {
        this.#waiting = retry;
        this.#index(side);
        return;
      }
      this.problem = messageOf(error);
      if (error instanceof DamagedLog && error.lastWholeStep > side.reel.playhead.stop.n) {
        const back: Move = ({ playhead }) => playhead.goTo(error.lastWholeStep);
        this.#attempt(side, back, retry);
      }
    }
  }

  #index({ file, reel }: Side): void {
    if (this.indexing) {
      return;
    }
    this.#stopIndexing = startJob(
      (jobs) => jobs.landmarks(file),
      (state) => {
        const retry = this.#waiting;
        this.indexing = state.kind === 'working' ? state : undefined;
        if (state.kind === 'done') {
          this.#waiting = undefined;
          reel.landmarks.found = state.result;
          retry?.();
        } else if (state.kind === 'failed') {
          this.#waiting = undefined;
          this.problem = state.problem;
        }
        this.#onChange();
      },
    );
  }

  #settle(): void {
    const { transport } = this.reel;
    const { tickMs, mode } = transport;
    const again: Move = mode === 'playing' ? () => transport.toggle() : this.#latest;
    clearTimeout(this.#timer);
    if (tickMs !== undefined) {
      const tick = (): void =>
        this.#run(
          () => transport.tick(),
          () => this.adjust(again),
        );
      this.#timer = setTimeout(tick, tickMs);
    }
    this.#onChange();
  }
}
