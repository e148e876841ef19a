import {
  isObject,
  type Line,
  type Log,
  linesBackwards,
  linesBetween,
  offsetPast,
  parseLine,
  stepOfLine,
} from '@runelog/core';

/** Picks out lines by their text. Only the step that is landed on is then read and checked. */
export type LineTest = (line: Line) => boolean;

export const isNote: LineTest = ({ text }) => /^\{"after":\d+,"note":/.test(text);

export const isFault: LineTest = ({ text }) =>
  /^\{"after":\d+,"cmd":"(?:[^"\\]|\\.)*","key":\d+,"fault":/.test(text);

/** Steps and faults with an event of this type in any letter case. */
export function hasEvent(type: string): LineTest {
  const wanted = type.toLowerCase();
  const mention = new RegExp(`"type":${JSON.stringify(type).replace(/[^\w"]/g, '\\$&')}`, 'i');
  return ({ text }) => {
    const events = mention.test(text) && parseLine(text)?.events;
    return (
      Array.isArray(events) &&
      events.some((event) => isObject(event) && `${event.type}`.toLowerCase() === wanted)
    );
  };
}

/** About this much is read between one pause of a search and the next. */
const SLICE_BYTES = 1024 * 1024;

function linesFromStep(log: Log, step: number, direction: 1 | -1): Iterable<Line> {
  const { source, top } = log;
  const offset = offsetPast(log, step);
  if (direction < 0) {
    return linesBackwards(source, top.offset, offset);
  }
  let start = top.offset;
  for (const line of linesBackwards(source, top.offset, offset)) {
    if ((stepOfLine(line) ?? Infinity) <= step) {
      start = line.end;
      break;
    }
  }
  return linesBetween(source, start, Infinity);
}

/**
 * The nearest step beyond `step`, in that direction and no farther than `limit`, with a line that
 * passes. It yields the step it has reached now and then, so that a long search can be shown.
 */
export function* search(
  log: Log,
  step: number,
  direction: 1 | -1,
  passes: LineTest,
  limit = direction * Infinity,
): Generator<number, number | undefined> {
  let bytes = 0;
  for (const line of linesFromStep(log, step, direction)) {
    const found = stepOfLine(line) ?? step;
    if ((found - limit) * direction > 0) {
      return undefined;
    }
    if ((found - step) * direction > 0 && passes(line)) {
      return found;
    }
    bytes += line.end - line.start;
    if (bytes >= SLICE_BYTES) {
      bytes = 0;
      yield found;
    }
  }
  return undefined;
}
