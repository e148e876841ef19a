import { createWriteStream, existsSync, openSync, rmSync } from 'node:fs';
import { chunksOf, FileError, inBatches, type LogSource } from '@runelog/core';
import { codeOf, fileError, tryFile } from './file-errors.ts';
import { flushFolderOf, makeFolderOf } from './flusher.ts';
import { type Chunks, gzipped } from './gzip.ts';

export function alreadyThere(path: string): FileError {
  return new FileError(`${path} already exists, and is left as it is. Choose another name.`);
}

export function isPackedName(path: string): boolean {
  return /\.gz$/i.test(path);
}

function createExclusively(path: string): number {
  tryFile('write', path, () => makeFolderOf(path));
  try {
    return openSync(path, 'wx');
  } catch (error) {
    throw codeOf(error) === 'EEXIST' ? alreadyThere(path) : fileError('write', path, error);
  }
}

/** Writes a whole file, gzipped if its name says so. It never overwrites, nor leaves a part. */
export function writeNewFile(
  path: string,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  return writeChunks(path, Symbol.asyncIterator in texts ? texts : inBatches(texts));
}

export function copyToNewFile(path: string, source: LogSource): Promise<void> {
  return writeChunks(path, chunksOf(source));
}

/** Lets a command refuse before long work, and not after it. */
export function requireAbsent(...paths: string[]): void {
  const path = paths.find((candidate) => existsSync(candidate));
  if (path !== undefined) {
    throw alreadyThere(path);
  }
}

async function writeChunks(path: string, batches: Chunks): Promise<void> {
  const { pipeline } = await import('node:stream/promises');
  const file = createWriteStream(path, { fd: createExclusively(path), flush: true });
  try {
    await pipeline(isPackedName(path) ? gzipped(batches) : batches, file);
    flushFolderOf(path);
  } catch (error) {
    rmSync(path, { force: true });
    throw codeOf(error) ? fileError('write', path, error) : error;
  }
}
