import { closeSync, fdatasync, fdatasyncSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** The most that a write waits for a flush in the background. */
const FLUSH_INTERVAL_MS = 250;
/** This much is flushed sooner, so that closing a fast run has little left to wait for. */
const FLUSH_BYTES = 4 * 1024 * 1024;

/** Moves a file's writes from the system's cache to the disk, on another thread. */
export class Flusher {
  readonly #descriptor: number;
  #lastStart = Number.NEGATIVE_INFINITY;
  #bytesSince = 0;
  #timer: NodeJS.Timeout | undefined;
  /** The system tells of a failed flush only once, so a later one cannot be left to find it. */
  #failure: Error | undefined;

  constructor(descriptor: number) {
    this.#descriptor = descriptor;
  }

  /** Reads the clock as well as setting a timer, because no timer fires during a headless run. */
  afterWrite(bytes: number): void {
    this.#bytesSince += bytes;
    const wait = this.#lastStart + FLUSH_INTERVAL_MS - performance.now();
    if (wait <= 0 || this.#bytesSince >= FLUSH_BYTES) {
      this.#start();
    } else {
      this.#timer ??= setTimeout(() => this.#start(), wait).unref();
    }
  }

  /** Throws, once, if a flush in the background has failed. */
  check(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) {
      throw failure;
    }
  }

  /** Returns once the disk has all that was written. */
  flush(): void {
    this.#cancelTimer();
    fdatasyncSync(this.#descriptor);
    this.check();
  }

  #start(): void {
    this.#cancelTimer();
    this.#lastStart = performance.now();
    this.#bytesSince = 0;
    fdatasync(this.#descriptor, (error) => {
      this.#failure ??= error ?? undefined;
    });
  }

  #cancelTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/** A new or renamed file outlasts a power cut only once the folder that names it is flushed. */
export function flushFolderOf(path: string): void {
  try {
    const descriptor = openSync(dirname(path), 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some network file systems cannot flush a folder, and are no less usable for it.
  }
}

/** Makes the folders that a file needs, so that they too outlast a power cut. */
export function makeFolderOf(path: string): void {
  const folder = dirname(resolve(path));
  const first = mkdirSync(folder, { recursive: true });
  for (let made = folder; first && made.startsWith(first); made = dirname(made)) {
    flushFolderOf(made);
  }
}
