import { hashBytes } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { hasTooManyValues } from './bounds.ts';
import { bytesPut, pieceOf, putNumber, putPiece, putText, textPut } from './put.ts';
import { putStep } from './put-step.ts';
import type { Header, LogRecord, Position, StepRecord } from './records.ts';

export const SUM_FIELD = ',"sum":';

const SUM = pieceOf(SUM_FIELD);
const ENDING = pieceOf('}\n');

/** A line that has been put in the buffer, with its newline. */
export interface Sealed {
  readonly end: number;
  readonly sum: number;
}

function isReadable(start: number, end: number): boolean {
  const size = end - start;
  return (
    size <= LIMITS.values || (size <= LIMITS.lineBytes && !hasTooManyValues(textPut(start, end)))
  );
}

/** `undefined` for a line that is past a limit, and that a reader would refuse. */
function seal(start: number, chain: number, putBody: () => number): Sealed | undefined {
  try {
    const body = putBody();
    const sum = hashBytes(bytesPut(start, body), chain);
    const end = putPiece(putNumber(putPiece(body, SUM), sum), ENDING);
    return isReadable(start, end) ? { end, sum } : undefined;
  } catch (error) {
    if (error instanceof RangeError) {
      return undefined;
    }
    throw error;
  }
}

function putWithoutClosing(at: number, fields: object): number {
  return putText(at, JSON.stringify(fields)) - 1;
}

export function putHeader({ runelog, game, rules, seed, options }: Header): Sealed | undefined {
  return seal(0, 0, () => putWithoutClosing(0, { runelog, game, rules, seed, options }));
}

export function putRecord(at: number, record: LogRecord, position: Position): Sealed | undefined {
  return seal(at, position.chain, () =>
    record.kind === 'step'
      ? putStep(at, record, position.key)
      : putWithoutClosing(at, fieldsOf(record)),
  );
}

/** The order of fields is part of the format: seeking reads only the start of a line. */
function fieldsOf(record: Exclude<LogRecord, StepRecord>): object {
  switch (record.kind) {
    case 'refused':
      return { after: record.after, cmd: record.cmd, refused: record.refused };
    case 'fault': {
      const { after, cmd, key, fault, events, draws } = record;
      return { after, cmd, key, fault, events, draws };
    }
    case 'note':
      return { after: record.after, note: record.note };
    case 'rules':
      return { after: record.after, rules: record.rules };
    case 'checkpoint': {
      const { after, key, rules, shape, chain, state } = record;
      return { after, key, rules, shape, chain, state };
    }
    case 'origin': {
      const { after, key, rules, shape, chain, origin } = record;
      return { after, key, rules, shape, chain, origin };
    }
  }
}
