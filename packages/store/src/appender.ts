import {
  closeSync,
  fdatasync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { FileError, type HeldLog, type LogSource } from '@runelog/core';
import { fileError, tryFile } from './file-errors.ts';
import { lockForWriting, type Unlock } from './lock.ts';
import { fileSource } from './log-file.ts';

/** How long a step may wait in the system's cache before it is flushed to the disk. */
const FLUSH_DELAY_MS = 500;

/** The one writer of a log file. An append is whole or absent. */
export class Appender implements HeldLog {
  readonly path: string;
  readonly source: LogSource;
  readonly #descriptor: number;
  readonly #unlock: Unlock;
  #size: number;
  #flushTimer: NodeJS.Timeout | undefined;
  /** Set when a failed write left a part of a line that could not be removed at the time. */
  #hasDebris = false;

  private constructor(path: string, descriptor: number, unlock: Unlock) {
    this.path = path;
    this.source = fileSource(path, descriptor);
    this.#descriptor = descriptor;
    this.#unlock = unlock;
    this.#size = this.source.size;
  }

  /** Opens and locks the file, making it and its folder if they are missing. */
  static async open(path: string): Promise<Appender> {
    const descriptor = tryFile('write', path, () => {
      mkdirSync(dirname(path), { recursive: true });
      return openSync(path, 'a+');
    });
    try {
      if (!fstatSync(descriptor).isFile()) {
        throw new FileError(`Cannot write ${path}: a log must be an ordinary file. Name one.`);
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
      this.#clearDebris();
      writeFileSync(this.#descriptor, bytes);
    } catch (error) {
      this.#hasDebris = true;
      tryFile('write', this.path, () => this.#clearDebris());
      throw fileError('write', this.path, error);
    }
    this.#size += bytes.length;
    this.#flushTimer ??= setTimeout(() => this.#flushInBackground(), FLUSH_DELAY_MS).unref();
  };

  truncate(offset: number): void {
    if (offset < this.#size) {
      tryFile('write', this.path, () => ftruncateSync(this.#descriptor, offset));
      this.#size = offset;
    }
  }

  /** Returns once the disk has all that was appended. */
  flush(): void {
    tryFile('write', this.path, () => fdatasyncSync(this.#descriptor));
  }

  close(): void {
    clearTimeout(this.#flushTimer);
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

  #flushInBackground(): void {
    this.#flushTimer = undefined;
    // A failure here is left for the flush in `close`, or the next append, to report.
    fdatasync(this.#descriptor, () => {});
  }
}
