import { hashBytes, hashText } from '../hash.ts';
import { bytesPut, pieceOf, putNumber, putPiece } from './put.ts';
import { putStep } from './put-step.ts';
import type { Header, LogRecord, Position, StepRecord } from './records.ts';

export const SUM_FIELD = ',"sum":';

const SUM = pieceOf(SUM_FIELD);
const ENDING = pieceOf('}\n');
const encoder = new TextEncoder();

export interface Sealed {
  /** The whole line, with its newline. A step's are good only until the next step is encoded. */
  readonly bytes: Uint8Array;
  readonly sum: number;
}

function seal(fields: object, chain: number): Sealed {
  const body = JSON.stringify(fields).slice(0, -1);
  const sum = hashText(body, chain);
  return { bytes: encoder.encode(`${body}${SUM_FIELD}${sum}}\n`), sum };
}

/** The same bytes, sooner. `undefined` for a step that is too large for the buffer. */
function sealInBuffer(step: StepRecord, { key, chain }: Position): Sealed | undefined {
  try {
    const body = putStep(step, key);
    const sum = hashBytes(bytesPut(body), chain);
    return { bytes: bytesPut(putPiece(putNumber(putPiece(body, SUM), sum), ENDING)), sum };
  } catch (error) {
    if (error instanceof RangeError) {
      return undefined;
    }
    throw error;
  }
}

export function encodeHeader({ runelog, game, rules, seed, options }: Header): Sealed {
  return seal({ runelog, game, rules, seed, options }, 0);
}

export function encodeRecord(record: LogRecord, position: Position): Sealed {
  const sealed = record.kind === 'step' ? sealInBuffer(record, position) : undefined;
  return sealed ?? seal(fieldsOf(record, position), position.chain);
}

/** The order of fields is part of the format: seeking reads only the start of a line. */
function fieldsOf(record: LogRecord, position: Position): object {
  switch (record.kind) {
    case 'step': {
      const { n, key, cmd, events, draws } = record;
      return { n, key: key === position.key + 1 ? undefined : key, cmd, events, draws };
    }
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
