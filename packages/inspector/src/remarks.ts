import {
  type FaultRecord,
  type Log,
  LogReader,
  type LogRecord,
  type NoteRecord,
} from '@runelog/core';

/** A log's notes and faults, in order. Throws `DamagedLog` on reaching damage. */
export function* remarksIn(log: Log): Generator<NoteRecord | FaultRecord> {
  const reader = new LogReader(log);
  const next = (): LogRecord | undefined => reader.next({ skipsDraws: true });
  for (let record = next(); record; record = next()) {
    if (record.kind === 'note' || record.kind === 'fault') {
      yield record;
    }
  }
}
