import type { Draw } from '../engine/rule-step.ts';
import type { GameEvent } from '../game.ts';
import type { JsonObject } from '../json.ts';

/** The version of the log format that this code reads and writes. */
export const FORMAT_VERSION = 1;

export interface Header {
  readonly runelog: number;
  readonly game: string;
  readonly rules: number;
  readonly seed: string;
  readonly options: JsonObject;
}

// `kind` is not in the file, where a record is told by its fields.

export interface StepRecord {
  readonly kind: 'step';
  readonly n: number;
  /** In the file only when it is not the previous key plus one. */
  readonly key: number;
  /** Step 0 has none. */
  readonly cmd?: string;
  readonly events: readonly GameEvent[];
  readonly draws: readonly Draw[];
}

export interface RefusalRecord {
  readonly kind: 'refused';
  readonly after: number;
  readonly cmd: string;
  readonly refused: string;
}

export interface FaultRecord {
  readonly kind: 'fault';
  readonly after: number;
  readonly cmd: string;
  readonly key: number;
  readonly fault: string;
  readonly events: readonly GameEvent[];
  readonly draws: readonly Draw[];
}

export interface NoteRecord {
  readonly kind: 'note';
  readonly after: number;
  readonly note: string;
}

export interface RulesRecord {
  readonly kind: 'rules';
  readonly after: number;
  readonly rules: number;
}

interface Snapshot {
  readonly after: number;
  readonly key: number;
  readonly rules: number;
  readonly shape: number;
  readonly chain: number;
}

export interface CheckpointRecord extends Snapshot {
  readonly kind: 'checkpoint';
  readonly state: unknown;
}

export interface OriginRecord extends Snapshot {
  readonly kind: 'origin';
  readonly origin: unknown;
}

export type LogRecord =
  | StepRecord
  | RefusalRecord
  | FaultRecord
  | NoteRecord
  | RulesRecord
  | CheckpointRecord
  | OriginRecord;

/** Where a log stands after some line: all that is needed to read or write the next one. */
export interface Position {
  /** The latest step, or -1 before the world exists. */
  readonly n: number;
  readonly key: number;
  readonly rules: number;
  /** The sum of the latest line that extends the chain. */
  readonly chain: number;
}

export function positionAfterHeader(header: Header, sum: number): Position {
  return { n: -1, key: -1, rules: header.rules, chain: sum };
}

/** The position after a record whose line has this sum. */
export function advance(position: Position, record: LogRecord, sum: number): Position {
  const { n, key, rules } = position;
  switch (record.kind) {
    case 'step':
      return { n: record.n, key: record.key, rules, chain: sum };
    case 'fault':
      return { n, key: record.key, rules, chain: sum };
    case 'rules':
      return { n, key, rules: record.rules, chain: sum };
    case 'origin':
      return { n: record.after, key: record.key, rules: record.rules, chain: sum };
    default:
      return position;
  }
}

/** The step that a record is, or follows. */
export function stepOf(record: LogRecord): number {
  return record.kind === 'step' ? record.n : record.after;
}
