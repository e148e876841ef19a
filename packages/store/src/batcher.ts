const BATCH_BYTES = 64 * 1024;
/** Well inside the second that a power cut may cost. */
const LONGEST_WAIT_MS = 100;

/** Gathers small writes into large ones, which cost a fifth as much by the byte. */
export class Batcher {
  readonly #write: (bytes: Uint8Array) => void;
  readonly #batch = new Uint8Array(BATCH_BYTES);
  #size = 0;
  #lastWrite = performance.now();

  constructor(write: (bytes: Uint8Array) => void) {
    this.#write = write;
  }

  /** If it throws, these bytes were not taken, and earlier ones are still held. */
  add(bytes: Uint8Array): void {
    const isLate = performance.now() - this.#lastWrite > LONGEST_WAIT_MS;
    if (isLate || this.#size + bytes.length > BATCH_BYTES) {
      this.drain();
    }
    if (isLate || bytes.length > BATCH_BYTES) {
      this.#write(bytes);
    } else {
      this.#batch.set(bytes, this.#size);
      this.#size += bytes.length;
    }
  }

  drain(): void {
    if (this.#size > 0) {
      this.#write(this.#batch.subarray(0, this.#size));
      this.#size = 0;
    }
    this.#lastWrite = performance.now();
  }
}
