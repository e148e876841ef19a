import { Playback, sameJson } from '@runelog/core';

const CHUNK_BYTES = 64 * 1024;
const [CLOSING_BRACE, NEWLINE] = [0x7d, 0x0a];

/** How many bytes at the start of both are whole records that are the same. */
function equalRecordBytes(left: Uint8Array, right: Uint8Array): number {
  const length = Math.min(left.length, right.length);
  let end = 0;
  while (end < length && left[end] === right[end]) {
    end += 1;
  }
  while (end > 0 && (left[end - 1] !== NEWLINE || left[end - 2] !== CLOSING_BRACE)) {
    end -= 1;
  }
  return end;
}

/**
 * Takes two playbacks of the same world past the lines that are the same byte for byte, which only
 * the left one then reads, checks and folds. Returns the right one's successor.
 */
export function skipEqualLines(
  left: Playback,
  right: Playback,
  onProgress?: (fraction: number) => void,
): Playback {
  const { reader, log } = left;
  if (!sameJson(reader.bookmark, right.reader.bookmark)) {
    return right;
  }
  const chunkOf = ({ log }: Playback): Uint8Array => log.source.read(reader.offset, CHUNK_BYTES);
  const { size } = log.source;
  let equalBytes: number;
  do {
    equalBytes = equalRecordBytes(chunkOf(left), chunkOf(right));
    const end = reader.offset + equalBytes;
    while (reader.offset < end && left.next()) {
      onProgress?.(reader.offset / size);
    }
  } while (equalBytes > 0 && !reader.torn);
  return new Playback(right.log, right.game, { ...reader.bookmark, state: left.state });
}
