import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { FileError, LIMITS, shellWord } from '@runelog/core';
import { codeOf, fileError, tryFile } from './file-errors.ts';

const CHUNK_BYTES = 256 * 1024;

async function unpack(path: string, descriptor: number): Promise<void> {
  const { createGunzip } = await import('node:zlib');
  let total = 0;
  let lineBytes = 0;
  // Errors of either stream surface in the loop, so the callback has nothing left to do.
  const chunks = pipeline(
    createReadStream(path),
    createGunzip({ chunkSize: CHUNK_BYTES }),
    () => {},
  );
  for await (const chunk of chunks as AsyncIterable<Buffer>) {
    total += chunk.length;
    lineBytes = chunk.includes('\n') ? 0 : lineBytes + chunk.length;
    if (total > LIMITS.unpackedBytes || lineBytes > LIMITS.lineBytes) {
      throw new FileError(
        `${path} unpacks to over ${LIMITS.unpackedBytes} bytes, or to a line of over ${LIMITS.lineBytes}. Check that it is the right file.`,
      );
    }
    tryFile('write', `an unpacked copy of ${path}`, () => writeFileSync(descriptor, chunk));
  }
}

/** Unpacks into a temporary file that has no name, and so is gone once its descriptor closes. */
export async function unpackToScratch(path: string): Promise<number> {
  const descriptor = tryFile('write', tmpdir(), () => {
    const folder = mkdtempSync(join(tmpdir(), 'runelog-'));
    const scratch = openSync(join(folder, 'unpacked'), 'w+');
    rmSync(folder, { recursive: true, force: true });
    return scratch;
  });
  try {
    await unpack(path, descriptor);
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
