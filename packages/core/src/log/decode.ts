import { hashText } from '../hash.ts';
import { isObject, type JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { excessIn, hasTooManyValues, isDeeperThan } from './bounds.ts';
import { SUM_FIELD } from './encode.ts';
import { type Header, type LogRecord, type Position, type StepRecord, stepOf } from './records.ts';

/** `undefined` if the text is not JSON, or has too many values. */
export function parseJson(text: string): unknown {
  try {
    return hasTooManyValues(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The line as an object, or `undefined` if it is not one or breaks a limit. */
export function parseLine(text: string): JsonObject | undefined {
  const fields = parseJson(text);
  return isObject(fields) && !excessIn(fields) ? fields : undefined;
}

/** The sum that a line ends in, if that is the sum of the rest. */
export function trueSum(text: string, chain: number): number | undefined {
  const field = text.lastIndexOf(SUM_FIELD);
  const sum = hashText(text.slice(0, field), chain);
  const written = Number(text.slice(field + SUM_FIELD.length, -1));
  return written === sum && text.endsWith('}') ? sum : undefined;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isText = (value: unknown): boolean => typeof value === 'string';
const isEvent = (value: unknown): boolean => isObject(value) && isText(value.type);
const isDraw = (value: unknown): boolean =>
  Array.isArray(value) &&
  isCount(value[0]) &&
  isText(value[1]) &&
  Number.isSafeInteger(value[2]) &&
  isCount(value[3]) &&
  value[3] > 0 &&
  isCount(value[4]) &&
  (value.length === 5 || (value.length === 6 && Number.isInteger(value[5])));

function hasEventsAndDraws({ events, draws }: JsonObject): boolean {
  return (
    Array.isArray(events) && events.every(isEvent) && Array.isArray(draws) && draws.every(isDraw)
  );
}

function isSnapshot(fields: JsonObject): boolean {
  return [fields.key, fields.rules, fields.shape, fields.chain].every(isCount);
}

function kindOf(fields: JsonObject): LogRecord['kind'] | undefined {
  if (isCount(fields.n)) {
    const hasCommand = fields.n === 0 ? fields.cmd === undefined : isText(fields.cmd);
    return hasCommand && isCount(fields.key) && hasEventsAndDraws(fields) ? 'step' : undefined;
  }
  if (!isCount(fields.after)) {
    return undefined;
  }
  if (isText(fields.fault)) {
    const isWhole = isText(fields.cmd) && isCount(fields.key) && hasEventsAndDraws(fields);
    return isWhole ? 'fault' : undefined;
  }
  if (isText(fields.refused)) {
    return isText(fields.cmd) ? 'refused' : undefined;
  }
  if (isText(fields.note)) {
    return 'note';
  }
  if ('state' in fields || 'origin' in fields) {
    const kind = 'origin' in fields ? 'origin' : 'checkpoint';
    return isSnapshot(fields) ? kind : undefined;
  }
  return isCount(fields.rules) ? 'rules' : undefined;
}

/** How the line of a step begins, up to its events, when it has the next key. */
export const PLAIN_STEP: RegExp = /^\{"n":(\d+),"cmd":"([^"\\]*)","events":/;

const isSoundEvent = (value: unknown): boolean =>
  isEvent(value) && !isDeeperThan(value, LIMITS.nesting);

/**
 * The next step with its draws left empty, which nearly halves the work; its sum still covers them.
 * `undefined` for any line that is not plainly that step.
 */
export function skimStep(text: string, { n, key }: Position): StepRecord | undefined {
  const opening = PLAIN_STEP.exec(text);
  if (!opening || n < 0 || Number(opening[1]) !== n + 1) {
    return undefined;
  }
  const events = parseJson(text.slice(opening[0].length, text.indexOf('],"draws":[') + 1));
  const isSound =
    Array.isArray(events) && events.length <= LIMITS.eventsPerStep && events.every(isSoundEvent);
  return isSound
    ? { kind: 'step', n: n + 1, key: key + 1, cmd: opening[2], events, draws: [] }
    : undefined;
}

/** Turns a parsed line into a record, in place. `undefined` if it is no known record. */
export function asRecord(fields: JsonObject, previousKey: number): LogRecord | undefined {
  if ('n' in fields) {
    fields.key ??= previousKey + 1;
  }
  fields.kind = kindOf(fields);
  return fields.kind ? (fields as unknown as LogRecord) : undefined;
}

export function asHeader(fields: JsonObject): Header | undefined {
  const { runelog, game, rules, seed, options } = fields;
  const isWhole = isText(game) && isCount(rules) && isText(seed) && isObject(options);
  return isWhole ? ({ runelog, game, rules, seed, options } as Header) : undefined;
}

/** Why the record cannot come next, or `undefined` if it can. */
export function misplacement(record: LogRecord, position: Position): string | undefined {
  if (record.kind === 'origin') {
    return position.n < 0 ? undefined : 'it holds a second starting state';
  }
  const found = stepOf(record);
  const expected = record.kind === 'step' ? position.n + 1 : position.n;
  if (found === expected) {
    return undefined;
  }
  if (found > expected) {
    return `step ${position.n + 1} is missing before it`;
  }
  return record.kind === 'step' ? `it repeats step ${found}` : 'it is out of order';
}
