import { DamagedLog } from './damage.ts';
import { asRecord, misplacement, parseLine, sumHolds } from './decode.ts';
import { type Line, linesFrom } from './lines.ts';
import type { Bookmark, Log } from './open.ts';
import { advance, type LogRecord, type Position } from './records.ts';
import { whyUnreadable } from './unreadable.ts';

/** Reads records in order, checking each one's sum and place. Throws `DamagedLog`. */
export class LogReader implements Bookmark {
  position: Position;
  /** The end of the last whole record. */
  offset: number;
  /** True once the log was found to end in the middle of a line, as a crash leaves it. */
  torn = false;
  readonly #log: Log;
  readonly #lines: Iterator<Line, undefined>;

  constructor(log: Log, from: Bookmark = log.top) {
    this.#log = log;
    this.position = from.position;
    this.offset = from.offset;
    this.#lines = linesFrom(log.source, from.offset);
  }

  get bookmark(): Bookmark {
    return { position: this.position, offset: this.offset };
  }

  /** The next record, or `undefined` at the end. */
  next(): LogRecord | undefined {
    let line = this.#lines.next().value;
    while (line?.text === '') {
      line = this.#lines.next().value;
    }
    return line && this.#decode(line);
  }

  *[Symbol.iterator](): Generator<LogRecord> {
    for (let record = this.next(); record; record = this.next()) {
      yield record;
    }
  }

  #decode(line: Line): LogRecord | undefined {
    const fields = parseLine(line.text);
    if (!fields) {
      const problem = whyUnreadable(line);
      if (problem) {
        throw this.#damage(line, problem);
      }
      this.torn = true;
      return undefined;
    }
    const record = asRecord(fields, this.position.key);
    if (!record) {
      throw this.#damage(line, 'it is not a record');
    }
    const misplaced = misplacement(record, this.position);
    if (misplaced || !sumHolds(line.text, fields, this.position.chain)) {
      throw this.#damage(line, misplaced ?? 'it does not match its sum');
    }
    this.position = advance(this.position, record, fields.sum as number);
    this.offset = line.end;
    return record;
  }

  #damage(line: Line, problem: string): DamagedLog {
    return new DamagedLog(this.#log.source, line.start, problem, this.position.n);
  }
}
