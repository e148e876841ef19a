import { closeSync, fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import { FileError, type HeldLog, type LogSource } from '@runelog/core';
import { fileError, tryFile } from './file-errors.ts';
import { Flusher, flushFolderOf, makeFolderOf } from './flusher.ts';
import { lockForWriting, type Unlock } from './lock.ts';
import { fileSource } from './log-file.ts';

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

  readonly append = (content: string | Uint8Array): void => {
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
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
    this.#flusher.afterWrite();
  };

  truncate(offset: number): void {
    if (offset < this.#size) {
      tryFile('write', this.path, () => ftruncateSync(this.#descriptor, offset));
      this.#size = offset;
    }
  }

  /** Returns once the disk has all that was appended. */
  flush(): void {
    tryFile('write', this.path, () => this.#flusher.flush());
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
