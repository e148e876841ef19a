import { closeSync, fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { FileError, type HeldLog, type LogSource } from '@runelog/core';
import { Batcher } from './batcher.ts';
import { fileError, tryFile } from './file-errors.ts';
import { Flusher, flushFolderOf, makeFolderOf } from './flusher.ts';
import { lockForWriting, type Unlock } from './lock.ts';
import { fileSource } from './log-file.ts';

/** A log shorter than this gains little from batches, and a kill then costs it no step at all. */
const UNBATCHED_BYTES = 2 * 1024 * 1024;

/** The one writer of a log file. An append is whole or absent. */
export class Appender implements HeldLog {
  readonly path: string;
  readonly source: LogSource;
  readonly #descriptor: number;
  readonly #unlock: Unlock;
  readonly #flusher: Flusher;
  #size: number;
  /** Set when a failed write left a part of a line that could not be removed at the time. */
  #hasDebris = false;
  #batcher: Batcher | undefined;

  private constructor(path: string, descriptor: number, unlock: Unlock) {
    this.path = path;
    this.source = fileSource(path, descriptor);
    this.#descriptor = descriptor;
    this.#unlock = unlock;
    this.#flusher = new Flusher(descriptor);
    this.#size = this.source.size;
  }

  /** Opens and locks the file, making it and its folder if they are missing. */
  static async open(path: string): Promise<Appender> {
    const descriptor = tryFile('write', path, () => {
      makeFolderOf(path);
      return openSync(path, 'a+');
    });
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) {
        throw new FileError(`Cannot write ${path}: a log must be an ordinary file. Name one.`);
      }
      if (stats.size === 0) {
        flushFolderOf(path);
      }
      return new Appender(path, descriptor, await lockForWriting(path, descriptor));
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
  }

  /** For a writer that neither shows its steps nor pauses: a kill may cost it the last batch. */
  useBatches(): void {
    this.#batcher = new Batcher((bytes) => this.#write(bytes));
  }

  append(bytes: Uint8Array): void {
    if (this.#batcher && this.#size >= UNBATCHED_BYTES) {
      this.#batcher.add(bytes);
    } else {
      this.#write(bytes);
    }
  }

  #write(bytes: Uint8Array): void {
    try {
      this.#flusher.check();
      this.#clearDebris();
      writeFileSync(this.#descriptor, bytes);
    } catch (error) {
      this.#hasDebris = true;
      tryFile('write', this.path, () => this.#clearDebris());
      throw fileError('write', this.path, error);
    }
    this.#size += bytes.length;
    this.#flusher.afterWrite(bytes.length);
  }

  truncate(offset: number): void {
    if (offset < this.#size) {
      tryFile('write', this.path, () => ftruncateSync(this.#descriptor, offset));
      this.#size = offset;
    }
  }

  /** Returns once the disk has all that was appended. */
  flush(): void {
    try {
      this.#batcher?.drain();
    } finally {
      tryFile('write', this.path, () => this.#flusher.flush());
    }
  }

  close(): void {
    try {
      this.flush();
    } finally {
      this.#unlock();
      closeSync(this.#descriptor);
    }
  }

  #clearDebris(): void {
    if (this.#hasDebris) {
      ftruncateSync(this.#descriptor, this.#size);
      this.#hasDebris = false;
    }
  }
}
