import {
  closeSync,
  createReadStream,
  mkdtempSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { FileError, LIMITS, shellWord } from '@runelog/core';
import { codeOf, fileError, tryFile } from './file-errors.ts';

const CHUNK_BYTES = 256 * 1024;

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export async function* gzipped(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const { createGzip } = await import('node:zlib');
  // Errors of either stream surface in the reading, so the callback has nothing left to do.
  yield* pipeline(chunks, createGzip({ chunkSize: CHUNK_BYTES }), () => {});
}

/** Is given the share of a gzipped file that has been unpacked. */
export type OnUnpacking = (fraction: number) => void;

async function unpack(path: string, descriptor: number, onUnpacking?: OnUnpacking): Promise<void> {
  const { createGunzip } = await import('node:zlib');
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  const { size } = statSync(path);
  let total = 0;
  let lineBytes = 0;
  // Errors of either stream surface in the loop, so the callback has nothing left to do.
  const chunks = pipeline(createReadStream(path), gunzip, () => {});
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    total += chunk.length;
    lineBytes = chunk.includes('\n') ? 0 : lineBytes + chunk.length;
    if (total > LIMITS.unpackedBytes || lineBytes > LIMITS.lineBytes) {
      throw new FileError(
        `${path} unpacks to over ${LIMITS.unpackedBytes} bytes, or to a line of over ${LIMITS.lineBytes}. Check that it is the right file.`,
      );
    }
    tryFile('write', `an unpacked copy of ${path}`, () => writeFileSync(descriptor, chunk));
    onUnpacking?.(gunzip.bytesWritten / size);
  }
}

/** Unpacks into a temporary file that has no name, and so is gone once its descriptor closes. */
export async function unpackToScratch(path: string, onUnpacking?: OnUnpacking): Promise<number> {
  const descriptor = tryFile('write', tmpdir(), () => {
    const folder = mkdtempSync(join(tmpdir(), 'runelog-'));
    const scratch = openSync(join(folder, 'unpacked'), 'w+');
    rmSync(folder, { recursive: true, force: true });
    return scratch;
  });
  try {
    await unpack(path, descriptor, onUnpacking);
    return descriptor;
  } catch (error) {
    closeSync(descriptor);
    if (codeOf(error)?.startsWith('Z_')) {
      throw new FileError(
        `${path} is a damaged gzip file. Keep what precedes the damage with: gzip -dc ${shellWord(path)} > rescued.jsonl`,
      );
    }
    throw fileError('read', path, error);
  }
}
