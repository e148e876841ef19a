import { FileError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { hasTooManyValues } from './bounds.ts';
import { encodeHeader, encodeRecord, type Sealed } from './encode.ts';
import { textOf } from './lines.ts';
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
  #unwritten: Uint8Array | undefined;
  #sinceCheckpoint = 0;
  #checkpointSize = SMALLEST_CHECKPOINT;
  #hasNewSteps = false;

  /** Starts a new log when given a header, and continues one when given its last position. */
  constructor(sink: LogSink, shape: number, from: Header | Position) {
    this.#sink = sink;
    this.#shape = shape;
    if ('runelog' in from) {
      const { bytes, sum } = checked(encodeHeader(from));
      this.#unwritten = bytes;
      this.position = positionAfterHeader(from, sum);
    } else {
      this.position = from;
    }
  }

  /** `stateOf` gives the world after the record, and comes with steps. */
  write(record: LogRecord, stateOf?: StateOf): void {
    const { bytes, sum } = checked(encodeRecord(record, this.position));
    const position = advance(this.position, record, sum);
    const weight = this.#sinceCheckpoint + bytes.length;
    const checkpoint = stateOf && this.#dueCheckpoint(position, stateOf, weight);
    const lines = checkpoint ? joined(bytes, checkpoint) : bytes;
    this.#send(this.#unwritten ? joined(this.#unwritten, lines) : lines);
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
    const checkpoint = this.#hasNewSteps && this.#checkpoint(this.position, stateOf);
    if (checkpoint && isReadable(checkpoint)) {
      this.#send(checkpoint);
      this.#sinceCheckpoint = 0;
    }
    this.#hasNewSteps = false;
  }

  #send(bytes: Uint8Array): void {
    if (typeof this.#sink === 'function') {
      this.#sink(textOf(bytes));
    } else {
      this.#sink.append(bytes);
    }
  }

  /** A checkpoint is only a cache, so a world that has outgrown a line goes on without them. */
  #dueCheckpoint(position: Position, stateOf: StateOf, weight: number): Uint8Array | undefined {
    if (weight < CHECKPOINT_RATIO * this.#checkpointSize) {
      return undefined;
    }
    // The state may have grown since it was last measured.
    const bytes = this.#checkpoint(position, stateOf);
    this.#checkpointSize = Math.max(bytes.length, SMALLEST_CHECKPOINT);
    return weight >= CHECKPOINT_RATIO * bytes.length && isReadable(bytes) ? bytes : undefined;
  }

  #checkpoint(position: Position, stateOf: StateOf): Uint8Array {
    const { n: after, key, rules, chain } = position;
    const fields = { after, key, rules, shape: this.#shape, chain, state: stateOf() };
    return encodeRecord({ kind: 'checkpoint', ...fields }, position).bytes;
  }
}

function isReadable(line: Uint8Array): boolean {
  const isShort = line.length <= LIMITS.values;
  return isShort || (line.length <= LIMITS.lineBytes && !hasTooManyValues(textOf(line)));
}

/** Never writes a line that a reader would refuse. */
function checked(line: Sealed): Sealed {
  if (!isReadable(line.bytes)) {
    throw new FileError(
      `A log line has at most ${LIMITS.lineBytes} bytes and ${LIMITS.values} values; this one has more.`,
    );
  }
  return line;
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}
