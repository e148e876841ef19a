const SHORTEST_FRAME_MS = 14;

/** Keeps drawing apart from ticking: however fast or slow frames are, ticks are not held for them. */
export class FramePacer {
  readonly #draw: () => void;
  readonly #askAgain: () => void;
  /** After a frame, as long again is left free as it took. */
  #freeAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(draw: () => void, askAgain: () => void) {
    this.#draw = draw;
    this.#askAgain = askAgain;
  }

  /** The player's own input is drawn at once. A tick's frame may wait, and then show later ticks too. */
  request(mayWait: boolean): void {
    const start = performance.now();
    this.cancel();
    if (mayWait && (start < this.#freeAt || process.stdout.writableNeedDrain)) {
      this.#timer = setTimeout(this.#askAgain, Math.max(1, this.#freeAt - start));
      return;
    }
    this.#draw();
    this.#freeAt = start + Math.max(SHORTEST_FRAME_MS, (performance.now() - start) * 2);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
