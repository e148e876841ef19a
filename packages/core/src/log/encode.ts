import { hashText } from '../hash.ts';
import type { Header, LogRecord, Position } from './records.ts';

export const SUM_FIELD = ',"sum":';

export interface Sealed {
  /** The whole line, with its newline. */
  readonly text: string;
  readonly sum: number;
}

function seal(fields: object, chain: number): Sealed {
  const body = JSON.stringify(fields).slice(0, -1);
  const sum = hashText(body, chain);
  return { text: `${body}${SUM_FIELD}${sum}}\n`, sum };
}

export function encodeHeader({ runelog, game, rules, seed, options }: Header): Sealed {
  return seal({ runelog, game, rules, seed, options }, 0);
}

export function encodeRecord(record: LogRecord, position: Position): Sealed {
  return seal(fieldsOf(record, position), position.chain);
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
