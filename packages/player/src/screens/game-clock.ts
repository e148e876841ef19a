import { type Command, clockRuns, nextOf } from '@runelog/core';
import type { Button } from '../display.ts';
import type { Key } from '../keys.ts';
import { Metronome } from '../metronome.ts';
import type { Session } from '../session.ts';
import type { Keymap } from '../settings/keymap.ts';
import { HeldButtons } from './held-buttons.ts';

const SPEEDS = [1, 2, 4];

/** The one loop of every game in real time. It decides when a tick is played, and with what held. */
export class GameClock {
  /** A run opens paused, so that nothing happens before the player is ready. */
  #isPaused = true;
  #speed = 1;
  readonly #session: Session;
  readonly #metronome = new Metronome();
  readonly #held: HeldButtons;

  constructor(session: Session) {
    this.#session = session;
    this.#held = new HeldButtons(session.controls.held);
  }

  /** Until the next tick; `undefined` while time stands still. */
  get waitMs(): number | undefined {
    return !this.#isPaused && this.#canRun ? this.#metronome.waitMs : undefined;
  }

  /** In a game that is played by holding buttons, a press starts the clock and any menu stops it. */
  get holdsKeys(): boolean {
    return this.#session.controls.held !== undefined && this.#canRun;
  }

  get isWaitingForKey(): boolean {
    return this.holdsKeys && this.#isPaused;
  }

  get #canRun(): boolean {
    return clockRuns(this.#session.game, this.#session.state);
  }

  get #periodMs(): number {
    return 1000 / ((this.#session.game.clock?.ticksPerSecond ?? 1) * this.#speed);
  }

  pause(): void {
    this.#isPaused = true;
    this.#held.releaseAll();
  }

  /** Where buttons are held, time that the game has stopped waits for a press to start again. */
  afterStep(): void {
    if (this.#session.controls.held && !this.#canRun) {
      this.pause();
    }
  }

  press(button: string, key: Key, willRelease: boolean): void {
    if (willRelease) {
      this.#held.pressDown(button, key);
    } else {
      this.#held.tap(button);
    }
    if (this.#isPaused) {
      this.toggle();
    }
  }

  release(key: Key): void {
    this.#held.release(key);
  }

  toggle(): void {
    this.#isPaused = !this.#isPaused;
    this.#metronome.start(this.#periodMs);
  }

  changeSpeed(): void {
    this.#speed = nextOf(SPEEDS, this.#speed, 1);
  }

  /** `play` returns whether time may go on. If it throws, as on a full disk, time stands still. */
  tick(play: (command: Command) => boolean): void {
    const { game, controls, state } = this.#session;
    if (!game.clock || this.waitMs === undefined) {
      return;
    }
    this.#metronome.strike(this.#periodMs);
    this.#isPaused = true;
    this.#isPaused = !play([game.clock.verb, ...this.#held.next()]);
    this.afterStep();
    if (controls.stage?.(state) !== controls.stage?.(this.#session.state)) {
      this.#held.unlatch();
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
    return this.#canRun && !this.holdsKeys ? buttons : [];
  }
}
