import { createReadStream, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, LIMITS } from '@runelog/core';
import { fileError, tryFile } from './file-errors.ts';

export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A script or a state, as text. `-` is standard input. */
export async function readInput(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > LIMITS.inputBytes) {
        throw new FileError(
          `${inputName(path)} is over the limit of ${LIMITS.inputBytes} bytes. Check that it is the right file.`,
        );
      }
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError('read', inputName(path), error);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Standard input for a reader of lines, which would keep all of a line that never ends. */
export async function* boundedInput(): AsyncGenerator<Uint8Array> {
  let lineBytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    lineBytes = chunk.includes('\n') || chunk.includes('\r') ? 0 : lineBytes + chunk.length;
    if (lineBytes > LIMITS.lineBytes) {
      throw new FileError(
        `standard input has a line of over ${LIMITS.lineBytes} bytes. Give one command a line.`,
      );
    }
    yield chunk;
  }
}

/** The files that are named, and every `.jsonl` or `.jsonl.gz` under the folders that are. */
export function findLogs(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const stats = tryFile('read', path, () => statSync(path, { throwIfNoEntry: false }));
    return stats?.isDirectory() ? logsUnder(path) : [path];
  });
}

function logsUnder(folder: string): string[] {
  const logs = tryFile('read', folder, () => readdirSync(folder, { recursive: true }))
    .map((name) => join(folder, String(name)))
    .filter((path) => /\.jsonl(\.gz)?$/i.test(path))
    .sort();
  if (logs.length === 0) {
    throw new FileError(`${folder} holds no .jsonl or .jsonl.gz file. Check the path.`);
  }
  return logs;
}
