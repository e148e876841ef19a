// Logs on their way in from the player's files, and out to them.
import {
  chunksOf,
  FileError,
  type Log,
  type LogSource,
  memorySource,
  readHeader,
} from '@runelog/core';
import { MOST_LOG_BYTES } from '../page.ts';

const GZIP_MAGIC = 0x1f8b;

export interface LoadedLog {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export function logOf({ name, bytes }: LoadedLog): Log {
  return readHeader(memorySource(name, bytes));
}

function limited(name: string): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, controller) {
      total += chunk.length;
      if (total > MOST_LOG_BYTES) {
        throw new FileError(
          `${name} holds over ${MOST_LOG_BYTES} bytes, which is too much for a page. Take a part of it with "runelog cut".`,
        );
      }
      controller.enqueue(chunk);
    },
  });
}

/** The bytes of a file, unpacked if it is gzipped. */
export async function loadLog(name: string, file: Blob): Promise<LoadedLog> {
  const start = new DataView(await file.slice(0, 2).arrayBuffer());
  const isPacked = start.byteLength === 2 && start.getUint16(0) === GZIP_MAGIC;
  const stream = isPacked
    ? file.stream().pipeThrough(new DecompressionStream('gzip'))
    : file.stream();
  const chunks: BlobPart[] = [];
  try {
    const keep = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
    await stream.pipeThrough(limited(name)).pipeTo(keep);
  } catch (error) {
    const problem = isPacked ? 'is a damaged gzip file' : 'cannot be read';
    throw error instanceof FileError ? error : new FileError(`${name} ${problem}.`);
  }
  return { name, bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}

/** Asks the player for a file. Nothing comes of it if they cancel. */
export function askForFile(onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && onFile(input.files[0]));
  input.click();
}

export function blobOf(source: LogSource): Blob {
  return new Blob([...chunksOf(source)] as BlobPart[]);
}

const DOWNLOAD_MS = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
