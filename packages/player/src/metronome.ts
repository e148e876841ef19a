/**
 * Says when the next of a series of evenly spaced ticks is due. A tick that is a little late keeps
 * the beat. Time lost beyond half a period is dropped and never made up, so ticks cannot bunch.
 */
export class Metronome {
  #due = 0;

  get waitMs(): number {
    return Math.max(0, this.#due - performance.now());
  }

  /** The first tick is a whole period away. */
  start(periodMs: number): void {
    this.#due = performance.now() + periodMs;
  }

  /** Call as a tick begins. */
  strike(periodMs: number): void {
    const now = performance.now();
    this.#due = (now - this.#due > periodMs / 2 ? now : this.#due) + periodMs;
  }
}
