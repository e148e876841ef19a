import { FileError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { hasTooManyValues } from './bounds.ts';
import { encodeHeader, encodeRecord, type Sealed } from './encode.ts';
import {
  advance,
  type Header,
  type LogRecord,
  type Position,
  positionAfterHeader,
} from './records.ts';

/** Appends the text to a log, whole or not at all. It throws if it cannot. */
export type LogSink = (text: string) => void;

type StateOf = () => unknown;

/** A checkpoint is due when the lines since the last one outweigh it this many times. */
const CHECKPOINT_RATIO = 16;
/** Keeps the log of a game with a tiny state from being littered with checkpoints. */
const SMALLEST_CHECKPOINT = 1024;

/** Chains records onto a log, and adds checkpoints as they fall due. */
export class LogWriter {
  position: Position;
  readonly #sink: LogSink;
  readonly #shape: number;
  /** Goes out with the next record, so that a log never holds a header alone. */
  #unwritten = '';
  #sinceCheckpoint = 0;
  #checkpointSize = SMALLEST_CHECKPOINT;
  #hasNewSteps = false;

  /** Starts a new log when given a header, and continues one when given its last position. */
  constructor(sink: LogSink, shape: number, from: Header | Position) {
    this.#sink = sink;
    this.#shape = shape;
    if ('runelog' in from) {
      const { text, sum } = encodeHeader(from);
      this.#unwritten = text;
      this.position = positionAfterHeader(from, sum);
    } else {
      this.position = from;
    }
  }

  /** `stateOf` gives the world after the record, and comes with steps. */
  write(record: LogRecord, stateOf?: StateOf): void {
    const line = checked(encodeRecord(record, this.position));
    const position = advance(this.position, record, line.sum);
    const weight = this.#sinceCheckpoint + line.text.length;
    const checkpoint = stateOf ? this.#dueCheckpoint(position, stateOf, weight) : '';
    this.#sink(this.#unwritten + line.text + checkpoint);
    this.#unwritten = '';
    this.position = position;
    this.#sinceCheckpoint = checkpoint ? 0 : weight;
    if (record.kind === 'step') {
      this.#hasNewSteps = !checkpoint && record.n > 0;
    }
  }

  /** Writes the state that the log starts from, in place of step 0. */
  writeOrigin(from: { state: unknown; n: number; key: number }): void {
    const { rules, chain } = this.position;
    const { state: origin, n: after, key } = from;
    this.write({ kind: 'origin', after, key, rules, shape: this.#shape, chain, origin });
  }

  /** Writes a last checkpoint, if steps were added since the one before. */
  finish(stateOf: StateOf): void {
    if (this.#hasNewSteps) {
      this.#sink(ifReadable(this.#checkpoint(this.position, stateOf)));
      this.#hasNewSteps = false;
      this.#sinceCheckpoint = 0;
    }
  }

  #dueCheckpoint(position: Position, stateOf: StateOf, weight: number): string {
    if (weight < CHECKPOINT_RATIO * this.#checkpointSize) {
      return '';
    }
    // The state may have grown since it was last measured.
    const text = this.#checkpoint(position, stateOf);
    this.#checkpointSize = Math.max(text.length, SMALLEST_CHECKPOINT);
    return weight < CHECKPOINT_RATIO * text.length ? '' : ifReadable(text);
  }

  #checkpoint(position: Position, stateOf: StateOf): string {
    const { n: after, key, rules, chain } = position;
    const shape = this.#shape;
    const record: LogRecord = {
      kind: 'checkpoint',
      after,
      key,
      rules,
      shape,
      chain,
      state: stateOf(),
    };
    return encodeRecord(record, position).text;
  }
}

/** A character is at most three bytes. */
function isTooLarge(text: string): boolean {
  const mayBeTooLong = text.length * 3 > LIMITS.lineBytes;
  const isTooLong = mayBeTooLong && new TextEncoder().encode(text).length > LIMITS.lineBytes;
  return isTooLong || hasTooManyValues(text);
}

/** A checkpoint is only a cache, so a world that has outgrown a line goes on without them. */
function ifReadable(checkpoint: string): string {
  return isTooLarge(checkpoint) ? '' : checkpoint;
}

/** Never writes a line that a reader would refuse. */
function checked(line: Sealed): Sealed {
  if (isTooLarge(line.text)) {
    throw new FileError(
      `A log line has at most ${LIMITS.lineBytes} bytes and ${LIMITS.values} values; this one has more.`,
    );
  }
  return line;
}
