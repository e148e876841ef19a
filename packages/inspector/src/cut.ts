import {
  DamagedLog,
  foldTo,
  type Game,
  type Log,
  LogReader,
  type LogRecord,
  LogWriter,
  missingStep,
  shapeOf,
  stepOf,
} from '@runelog/core';

export interface Stretch {
  /** The cut starts from the world after this step. */
  readonly from?: number;
  /** Its last step. The notes, refusals and faults right after it are kept. */
  readonly to?: number;
  /** Leaves those out, so that the next command gets the dice that the original's next one had. */
  readonly endsBare?: boolean;
}

/** The records up to those that follow step `to`. Damage after that step ends them quietly. */
export function* recordsUpTo(reader: LogReader, to: number): Generator<LogRecord> {
  try {
    for (const record of reader) {
      if (stepOf(record) > to) {
        return;
      }
      yield record;
    }
  } catch (error) {
    if (!(error instanceof DamagedLog && error.lastWholeStep >= to)) {
      throw error;
    }
  }
}

export interface Cut {
  /** The new log, a piece at a time. */
  readonly text: Iterable<string>;
  /** Its first and last step, known once `text` has been read to its end. */
  readonly extent: { from: number; to: number; torn: boolean };
}

/** A part of a log as a new log, which verifies on its own. */
export function cut(log: Log, game: Game, { from, to = Infinity, endsBare }: Stretch): Cut {
  const start = from ? foldTo(log, game, from, { skipsDamage: true }) : undefined;
  // A reader of its own, so that the records are copied as they were played and not as migrated.
  const reader = new LogReader(log, start?.reader.bookmark);
  const header = { ...log.header, rules: reader.position.rules };
  const written: string[] = [];
  const writer = new LogWriter((text) => written.push(text), shapeOf(game), header);
  const extent = { from: from ?? 0, to, torn: false };

  function* text(): Generator<string> {
    if (start) {
      writer.writeOrigin({ state: start.state, n: start.n, key: reader.position.key });
    }
    for (const record of recordsUpTo(reader, to)) {
      if (endsBare && writer.position.n === to) {
        break;
      }
      extent.from = record.kind === 'origin' ? record.after : extent.from;
      // Checkpoints are copied, not remade: they are the evidence of what the fold used to give.
      writer.write('chain' in record ? { ...record, chain: writer.position.chain } : record);
      yield* written.splice(0);
    }
    yield* written;
    extent.to = writer.position.n;
    extent.torn = reader.torn;
    if (extent.to < 0 || (extent.to !== to && Number.isFinite(to))) {
      throw missingStep({ log, n: reader.position.n }, to);
    }
  }

  return { text: text(), extent };
}
