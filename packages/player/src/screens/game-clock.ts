import { clockRuns, nextOf } from '@runelog/core';
import type { Button } from '../display.ts';
import { Metronome } from '../metronome.ts';
import type { Session } from '../session.ts';
import type { Keymap } from '../settings/keymap.ts';

const SPEEDS = [1, 2, 4];

/** The one loop of every game in real time. It decides when a tick is played, and nothing else. */
export class GameClock {
  /** A run opens paused, so that nothing happens before the player is ready. */
  #isPaused = true;
  #speed = 1;
  readonly #session: Session;
  readonly #metronome = new Metronome();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Until the next tick; `undefined` while time stands still. */
  get waitMs(): number | undefined {
    return !this.#isPaused && this.#canRun ? this.#metronome.waitMs : undefined;
  }

  get #canRun(): boolean {
    return clockRuns(this.#session.game, this.#session.state);
  }

  get #periodMs(): number {
    return 1000 / ((this.#session.game.clock?.ticksPerSecond ?? 1) * this.#speed);
  }

  pause(): void {
    this.#isPaused = true;
  }

  toggle(): void {
    this.#isPaused = !this.#isPaused;
    this.#metronome.start(this.#periodMs);
  }

  changeSpeed(): void {
    this.#speed = nextOf(SPEEDS, this.#speed, 1);
  }

  /** `play` returns whether time may go on. If it throws, as on a full disk, time stands still. */
  tick(play: (verb: string) => boolean): void {
    const { clock } = this.#session.game;
    if (clock && this.waitMs !== undefined) {
      this.#metronome.strike(this.#periodMs);
      this.#isPaused = true;
      this.#isPaused = !play(clock.verb);
    }
  }

  buttons(keymap: Keymap): Button[] {
    const [toggleKey, speedKey] = [
      keymap.keysOf('start-stop')[0],
      keymap.keysOf('fast-forward')[0],
    ];
    const buttons = [
      { key: toggleKey, label: this.#isPaused ? 'Play' : 'Pause', act: () => this.toggle() },
      { key: speedKey, label: `${this.#speed}x`, act: () => this.changeSpeed() },
    ];
    return this.#canRun ? buttons : [];
  }
}
