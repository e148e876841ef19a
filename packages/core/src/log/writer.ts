import { FileError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { putHeader, putRecord, type Sealed } from './encode.ts';
import { bytesPut, textPut } from './put.ts';
import {
  advance,
  type Header,
  type LogRecord,
  type Position,
  positionAfterHeader,
} from './records.ts';

/** Takes lines as bytes, which are its own only until it returns. */
export interface ByteSink {
  append(bytes: Uint8Array): void;
}

/** Appends lines to a log, whole or not at all. It throws if it cannot. */
export type LogSink = ((text: string) => void) | ByteSink;

type StateOf = () => unknown;

/** A checkpoint is due when the lines since the last one outweigh it this many times. */
const CHECKPOINT_RATIO = 16;
/** Keeps checkpoints 64 kB apart however small the state, since folding that much is instant. */
const SMALLEST_CHECKPOINT = 4096;

/** Chains records onto a log, and adds checkpoints as they fall due. */
export class LogWriter {
  position: Position;
  readonly #sink: LogSink;
  readonly #shape: number;
  /** Goes out with the next record, so that a log never holds a header alone. */
  #unwritten: Header | undefined;
  #sinceCheckpoint = 0;
  #checkpointSize = SMALLEST_CHECKPOINT;
  #hasNewSteps = false;

  /** Starts a new log when given a header, and continues one when given its last position. */
  constructor(sink: LogSink, shape: number, from: Header | Position) {
    this.#sink = sink;
    this.#shape = shape;
    if ('runelog' in from) {
      this.#unwritten = from;
      this.position = positionAfterHeader(from, checked(putHeader(from)).sum);
    } else {
      this.position = from;
    }
  }

  /** `stateOf` gives the world after the record, and comes with steps. */
  write(record: LogRecord, stateOf?: StateOf): void {
    const start = this.#unwritten ? checked(putHeader(this.#unwritten)).end : 0;
    const { end, sum } = checked(putRecord(start, record, this.position));
    const position = advance(this.position, record, sum);
    const weight = this.#sinceCheckpoint + end - start;
    const checkpoint = stateOf && this.#putIfDue(end, position, stateOf, weight);
    this.#send(checkpoint ? checkpoint.end : end);
    this.#unwritten = undefined;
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
    const checkpoint = this.#hasNewSteps && this.#putCheckpoint(0, this.position, stateOf);
    if (checkpoint) {
      this.#send(checkpoint.end);
      this.#sinceCheckpoint = 0;
    }
    this.#hasNewSteps = false;
  }

  #send(end: number): void {
    if (typeof this.#sink === 'function') {
      this.#sink(textPut(0, end));
    } else {
      this.#sink.append(bytesPut(0, end));
    }
  }

  #putIfDue(at: number, position: Position, stateOf: StateOf, weight: number): Sealed | undefined {
    if (weight < CHECKPOINT_RATIO * this.#checkpointSize) {
      return undefined;
    }
    // The state may have grown since it was last measured.
    const checkpoint = this.#putCheckpoint(at, position, stateOf);
    const size = checkpoint ? checkpoint.end - at : LIMITS.lineBytes;
    this.#checkpointSize = Math.max(size, SMALLEST_CHECKPOINT);
    return weight < CHECKPOINT_RATIO * size ? undefined : checkpoint;
  }

  /** A checkpoint is only a cache, so a world that has outgrown a line goes on without them. */
  #putCheckpoint(at: number, position: Position, stateOf: StateOf): Sealed | undefined {
    const { n: after, key, rules, chain } = position;
    const shape = this.#shape;
    const state = stateOf();
    return putRecord(at, { kind: 'checkpoint', after, key, rules, shape, chain, state }, position);
  }
}

function checked(line: Sealed | undefined): Sealed {
  if (!line) {
    throw new FileError(
      `A log line has at most ${LIMITS.lineBytes} bytes and ${LIMITS.values} values; this one has more.`,
    );
  }
  return line;
}
