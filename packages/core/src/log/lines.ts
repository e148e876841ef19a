import { FileError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** The bytes of a log, wherever they are kept. */
export interface LogSource {
  /** What to call it in messages. */
  readonly name: string;
  readonly size: number;
  /** Up to `length` bytes; fewer only at the end. */
  read(offset: number, length: number): Uint8Array;
}

export interface Line {
  /** Without the spaces, line ending or byte-order mark around it. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** False for a last line that has no newline. */
  readonly terminated: boolean;
}

const NEWLINE = 0x0a;
/** Bisecting wants a line or two, so reads start small and grow. */
const FIRST_CHUNK_BYTES = 4 * 1024;
const CHUNK_BYTES = 64 * 1024;
const WINDOW_BYTES = 24 * 1024;
const decoder = new TextDecoder();

export function textOf(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function memorySource(name: string, content: string | Uint8Array): LogSource {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return {
    name,
    size: bytes.length,
    read: (offset, length) => bytes.subarray(offset, offset + length),
  };
}

/** The bytes that the source has now, a chunk at a time. */
export function* chunksOf(source: LogSource): Generator<Uint8Array> {
  const { size } = source;
  for (let offset = 0; offset < size; offset += CHUNK_BYTES) {
    yield source.read(offset, Math.min(CHUNK_BYTES, size - offset));
  }
}

/** Every line from `offset` on, blank ones too. The first is partial if `offset` is inside it. */
export function* linesFrom(source: LogSource, offset: number): Generator<Line> {
  let start = offset;
  let wanted = FIRST_CHUNK_BYTES;
  while (true) {
    const chunkStart = start;
    const chunk = source.read(chunkStart, wanted);
    let newline = chunk.indexOf(NEWLINE);
    while (newline >= 0) {
      const end = chunkStart + newline + 1;
      const text = textOf(chunk.subarray(start - chunkStart, newline)).trim();
      yield { text, start, end, terminated: true };
      start = end;
      newline = chunk.indexOf(NEWLINE, newline + 1);
    }
    if (chunk.length < wanted) {
      const rest = chunk.subarray(start - chunkStart);
      if (rest.length > 0) {
        const text = textOf(rest).trim();
        yield { text, start, end: start + rest.length, terminated: false };
      }
      return;
    }
    if (start === chunkStart || wanted < CHUNK_BYTES) {
      wanted = largerChunk(source, wanted);
    }
  }
}

/** The whole lines that start from `from` up to, but not at, `to`. `from` is never 0. */
export function* linesBetween(source: LogSource, from: number, to: number): Generator<Line> {
  const start = firstLineStart(source, from, to);
  for (const line of start < to ? linesFrom(source, start) : []) {
    yield line;
    if (line.end >= to) {
      return;
    }
  }
}

/** Looks no further than `to`, or going backwards over a long line would read it again and again. */
function firstLineStart(source: LogSource, from: number, to: number): number {
  for (let offset = from - 1; offset < to; offset += FIRST_CHUNK_BYTES) {
    const chunk = source.read(offset, FIRST_CHUNK_BYTES);
    const newline = chunk.indexOf(NEWLINE);
    if (newline >= 0) {
      return offset + newline + 1;
    }
    if (chunk.length < FIRST_CHUNK_BYTES) {
      break;
    }
  }
  return to;
}

/** The same lines, last first. */
export function* linesBackwards(source: LogSource, from: number, to: number): Generator<Line> {
  for (let end = to; end > from; end -= WINDOW_BYTES) {
    yield* [...linesBetween(source, Math.max(from, end - WINDOW_BYTES), end)].reverse();
  }
}

function largerChunk(source: LogSource, bytes: number): number {
  if (bytes >= LIMITS.lineBytes) {
    throw new FileError(
      `${source.name} has a line of over ${LIMITS.lineBytes} bytes, which no log has. Check that it is the right file.`,
    );
  }
  return bytes * 2;
}

/** Counts from the top of the file, so it is for messages only. */
export function lineNumberAt(source: LogSource, offset: number): number {
  let number = 1;
  for (const line of linesFrom(source, 0)) {
    if (line.start >= offset) {
      break;
    }
    number += 1;
  }
  return number;
}
