import { DamagedLog } from './damage.ts';
import { asRecord, misplacement, PLAIN_STEP, parseLine, skimStep, trueSum } from './decode.ts';
import { encodeRecord } from './encode.ts';
import { type Line, linesFrom, textOf } from './lines.ts';
import type { Bookmark, Log } from './open.ts';
import { advance, type LogRecord, type Position } from './records.ts';
import { whyUnreadable } from './unreadable.ts';

/** Is given each record, and the rules version that it was played under. */
type Migrate = (record: LogRecord, rules: number) => LogRecord;

/** Reads records in order, checking each one's sum and place. Throws `DamagedLog`. */
export class LogReader implements Bookmark {
  position: Position;
  /** The end of the last whole record. */
  offset: number;
  /** True once the log was found to end in the middle of a line, as a crash leaves it. */
  torn = false;
  readonly #log: Log;
  readonly #lines: Iterator<Line, undefined>;
  readonly #migrate: Migrate | undefined;
  /** A line that has been looked at, and not yet taken. */
  #ahead: Line | undefined;

  constructor(log: Log, from: Bookmark = log.top, migrate?: Migrate) {
    this.#migrate = migrate;
    this.#log = log;
    this.position = from.position;
    this.offset = from.offset;
    this.#lines = linesFrom(log.source, from.offset);
  }

  get bookmark(): Bookmark {
    return { position: this.position, offset: this.offset };
  }

  /** The next record, or `undefined` at the end. */
  next({ skipsDraws = false } = {}): LogRecord | undefined {
    const line = this.#peek();
    this.#ahead = undefined;
    const record = line && ((skipsDraws && this.#skim(line)) || this.#decode(line));
    return record && this.#migrate ? this.#migrate(record, this.position.rules) : record;
  }

  /** The command of the next line, unchecked, if that looks like a step with the next key. */
  get upcomingCommand(): string | undefined {
    return PLAIN_STEP.exec(this.#peek()?.text ?? '')?.[2];
  }

  /** Passes the next line if it is exactly this record's, which is quicker than parsing it. */
  passIfSame(record: LogRecord): boolean {
    const line = this.#peek();
    const { bytes, sum } = encodeRecord(record, this.position);
    if (textOf(bytes).slice(0, -1) !== line?.text) {
      return false;
    }
    this.#ahead = undefined;
    this.#pass(line, record, sum);
    return true;
  }

  *[Symbol.iterator](): Generator<LogRecord> {
    for (let record = this.next(); record; record = this.next()) {
      yield record;
    }
  }

  #peek(): Line | undefined {
    this.#ahead ??= this.#lines.next().value;
    while (this.#ahead?.text === '') {
      this.#ahead = this.#lines.next().value;
    }
    return this.#ahead;
  }

  #pass(line: Line, record: LogRecord, sum: number): void {
    this.position = advance(this.position, record, sum);
    this.offset = line.end;
  }

  #skim(line: Line): LogRecord | undefined {
    const record = skimStep(line.text, this.position);
    const sum = record && trueSum(line.text, this.position.chain);
    if (!record || sum === undefined) {
      return undefined;
    }
    this.#pass(line, record, sum);
    return record;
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
    const sum = trueSum(line.text, this.position.chain);
    if (misplaced || sum === undefined) {
      throw this.#damage(line, misplaced ?? 'it does not match its sum');
    }
    this.#pass(line, record, sum);
    return record;
  }

  #damage(line: Line, problem: string): DamagedLog {
    return new DamagedLog(this.#log.source, line.start, problem, this.position.n);
  }
}
