import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { FileError, type Log, type LogSource, readHeader } from '@runelog/core';
import { tryFile } from './file-errors.ts';
import { type OnUnpacking, unpackToScratch } from './gzip.ts';

export interface LogFile extends Log {
  /** True when the file was gzipped, and this is an unpacked copy. */
  readonly isPacked: boolean;
  close(): void;
}

/** Its size and contents follow the file as it grows. */
export function fileSource(name: string, descriptor: number): LogSource {
  return {
    name,
    get size(): number {
      return fstatSync(descriptor).size;
    },
    read(offset, length) {
      const bytes = Buffer.allocUnsafe(length);
      const count = tryFile('read', name, () => readSync(descriptor, bytes, 0, length, offset));
      return bytes.subarray(0, count);
    },
  };
}

export function isGzip(source: LogSource): boolean {
  const [first, second] = source.read(0, 2);
  return first === 0x1f && second === 0x8b;
}

/** Opens a log, plain or gzipped, for reading. A writer's lock does not stand in the way. */
export async function openLog(path: string, onUnpacking?: OnUnpacking): Promise<LogFile> {
  let descriptor = tryFile('read', path, () => openSync(path, 'r'));
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile() && !stats.isDirectory()) {
      throw new FileError(`Cannot read ${path}: a log must be a file. Save it to one first.`);
    }
    const isPacked = isGzip(fileSource(path, descriptor));
    if (isPacked) {
      const packed = descriptor;
      descriptor = await unpackToScratch(path, onUnpacking);
      closeSync(packed);
    }
    const log = readHeader(fileSource(path, descriptor));
    return { ...log, isPacked, close: () => closeSync(descriptor) };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/** Opens a log for as long as `work` takes. */
export async function withLog<Result>(
  path: string,
  work: (log: LogFile) => Result | Promise<Result>,
  onUnpacking?: OnUnpacking,
): Promise<Result> {
  const log = await openLog(path, onUnpacking);
  try {
    return await work(log);
  } finally {
    log.close();
  }
}
