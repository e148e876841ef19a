import { FileError, foldTo, memorySource, Playback, resumeIn, sameJson } from '../index.ts';
import { logOf, purse } from './index.ts';

/** Every way to replace a byte with one of `values`, to put one before it, or to delete it. */
export function* byteChanges(bytes, values, from = 0) {
  for (let offset = from; offset <= bytes.length; offset += 1) {
    const spliced = (removed, added) => ({
      change: `${removed} removed and [${added}] added at ${offset}`,
      bytes: Buffer.concat([
        bytes.subarray(0, offset),
        Buffer.from(added),
        bytes.subarray(offset + removed),
      ]),
    });
    yield spliced(1, []);
    for (const value of [...values, bytes[offset] ^ 1]) {
      yield spliced(1, [value]);
      yield spliced(0, [value]);
    }
  }
}

/** Resumes in memory, and throws a plain error if a log that is then refused was written to. */
export function resumeBytes(bytes) {
  let held = Buffer.from(bytes);
  const read = (offset, length) => held.subarray(offset, offset + length);
  const log = {
    source: { ...memorySource('test.jsonl', held), read },
    append(text) {
      held = Buffer.concat([held, Buffer.from(text)]);
    },
    truncate(offset) {
      held = held.subarray(0, offset);
    },
  };
  try {
    const { recording, notices } = resumeIn(log, { gameOf: () => purse });
    return { n: recording.n, state: recording.state, isTorn: notices.length > 0 };
  } catch (error) {
    throw held.equals(bytes) ? error : new Error('A refused log was written to');
  }
}

const worldOf = ({ n, state, reader }) => ({ n, state, isTorn: reader.torn });

/** Each gives the last world of a purse's log, and whether the user is told of a tear. */
export const WAYS_TO_OPEN = {
  reading: (bytes) => worldOf(new Playback(logOf(bytes), purse).advanceTo(Infinity)),
  seeking: (bytes) => worldOf(foldTo(logOf(bytes), purse, Infinity, { skipsDamage: true })),
  resuming: resumeBytes,
};

/** `reported`, `harmless`, `torn` for a lost step with a notice, or `misread`. */
export function fateOf(open, bytes, clean) {
  try {
    const { n, state, isTorn } = open(bytes);
    if (n === clean.n && sameJson(state, clean.state)) {
      return 'harmless';
    }
    return isTorn && n === clean.n - 1 ? 'torn' : 'misread';
  } catch (error) {
    if (error instanceof FileError) {
      return 'reported';
    }
    throw error;
  }
}
