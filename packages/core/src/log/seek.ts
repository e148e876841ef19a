import { asRecord, parseLine, trueSum } from './decode.ts';
import { type Line, type LogSource, linesBackwards, linesBetween } from './lines.ts';
import type { Bookmark, Log } from './open.ts';

export interface Checkpoint extends Bookmark {
  readonly state: unknown;
}

const STEP_NUMBER = /^\{"(?:n|after)":(\d+),/;
const CHECKPOINT_START = /^\{"after":(\d+),"key":\d+,"rules":\d+,"shape":(\d+),"chain":\d+,"state"/;
/** Bisecting stops once the range is this small. */
const NARROW_BYTES = 8 * 1024;

/** The step that a line is or follows, read from its start without parsing or checking it. */
export function stepOfLine({ text }: Line): number | undefined {
  const match = STEP_NUMBER.exec(text);
  return match ? Number(match[1]) : undefined;
}

function firstStepBetween(source: LogSource, from: number, to: number): number | undefined {
  for (const line of linesBetween(source, from, to)) {
    const step = stepOfLine(line);
    if (step !== undefined) {
      return step;
    }
  }
  return undefined;
}

/** An offset a little past the start of every line that belongs to step `n` or an earlier one. */
export function offsetPast(log: Log, n: number): number {
  let low = log.top.offset;
  let high = log.source.size;
  while (high - low > NARROW_BYTES && Number.isFinite(n)) {
    const middle = Math.floor((low + high) / 2);
    const found = firstStepBetween(log.source, middle, high);
    if (found !== undefined && found <= n) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return high;
}

/** A checkpoint carries the chain that its sum hangs off, so it can be checked on its own. */
function readCheckpoint(line: Line): Checkpoint | undefined {
  const fields = parseLine(line.text);
  const record = fields && asRecord(fields, 0);
  if (record?.kind !== 'checkpoint' || trueSum(line.text, record.chain) === undefined) {
    return undefined;
  }
  const { after: n, key, rules, chain, state } = record;
  return { position: { n, key, rules, chain }, offset: line.end, state };
}

/**
 * The last whole checkpoint of this shape at or before step `n`, found by bisecting the file and
 * then reading backwards. One that starts before the offset `notBefore` is passed over.
 */
export function findCheckpoint(
  log: Log,
  n: number,
  shape: number,
  notBefore: number,
): Checkpoint | undefined {
  const floor = Math.max(log.top.offset, notBefore);
  for (const line of linesBackwards(log.source, floor, offsetPast(log, n))) {
    const match = CHECKPOINT_START.exec(line.text);
    const fits = match && Number(match[1]) <= n && Number(match[2]) === shape;
    const checkpoint = fits && readCheckpoint(line);
    if (checkpoint) {
      return checkpoint;
    }
  }
  return undefined;
}

/** The first whole checkpoint that starts at or after this offset. */
export function nextCheckpoint(source: LogSource, offset: number): Checkpoint | undefined {
  for (const line of linesBetween(source, offset, Infinity)) {
    const checkpoint = CHECKPOINT_START.test(line.text) && readCheckpoint(line);
    if (checkpoint) {
      return checkpoint;
    }
  }
  return undefined;
}
