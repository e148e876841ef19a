import type { Observer } from '../engine/rule-step.ts';
import { detached } from '../engine/world.ts';
import { FileError, messageOf, type RunelogError, UsageError } from '../errors.ts';
import { type Game, type GameEvent, shapeOf } from '../game.ts';
import { copyState } from '../json.ts';
import { migrated } from './migrations.ts';
import type { Log } from './open.ts';
import { LogReader } from './reader.ts';
import { type LogRecord, type OriginRecord, type StepRecord, stepOf } from './records.ts';
import { type Checkpoint, findCheckpoint } from './seek.ts';

/** Folding this much is as quick as seeking, and finds any damage in it. */
const READ_WHOLE_BYTES = 256 * 1024;

export interface SeekOptions {
  /** Uses a checkpoint even near the top of the file, so that damage before it is not met. */
  readonly skipsDamage?: boolean;
}

export function checkFit(log: Log, game: Game, rules = log.header.rules): void {
  const { name } = log.source;
  if (log.header.game !== game.id) {
    throw new UsageError(`${name} is a log of ${log.header.game}, not of ${game.id}.`);
  }
  if (rules > game.version) {
    throw new FileError(
      `${name} needs version ${rules} of the ${game.id} rules, and these are version ${game.version}. Upgrade them to open it.`,
    );
  }
}

/** Reads a log forwards and folds its events into a state. */
export class Playback<State = unknown, Event extends GameEvent = GameEvent> {
  readonly log: Log;
  readonly game: Game<State, Event>;
  readonly reader: LogReader;
  /** A private copy, which changes in place as the log is read. */
  state: State;

  /** Starts at the top of the log, or at a checkpoint. */
  constructor(log: Log, game: Game<State, Event>, from?: Checkpoint) {
    checkFit(log, game, from?.position.rules);
    this.log = log;
    this.game = game;
    const migrate = (record: LogRecord, rules: number): LogRecord => this.#migrated(record, rules);
    this.reader = new LogReader(log, from, game.migrations && migrate);
    this.state = this.#copyOf(from ? from.state : game.initial());
  }

  /** Starts at the last checkpoint at or before step `n`, or failing that at the top. */
  static near<State, Event extends GameEvent>(
    log: Log,
    game: Game<State, Event>,
    n: number,
    { skipsDamage }: SeekOptions = {},
  ): Playback<State, Event> {
    const notBefore = skipsDamage ? 0 : READ_WHOLE_BYTES;
    return new Playback(log, game, findCheckpoint(log, n, shapeOf(game), notBefore));
  }

  get n(): number {
    return this.reader.position.n;
  }

  /** Reads and folds the next record; `undefined` at the end. */
  next(observe?: Observer<State, Event>): LogRecord | undefined {
    return this.#folded(this.reader.next(), observe);
  }

  /** The same, only quicker, since a step's `draws` are left empty. */
  skim(observe?: Observer<State, Event>): LogRecord | undefined {
    return this.#folded(this.reader.next({ skipsDraws: true }), observe);
  }

  /** Goes on until step `n` is folded, or the log ends. It reads nothing past that step. */
  advanceTo(n: number, observe?: Observer<State, Event>): this {
    while (this.n < n) {
      const record = this.reader.next({ skipsDraws: true });
      if (!record) {
        break;
      }
      if (record.kind === 'step' && !observe) {
        // Nothing else has these events, so the state may keep them.
        this.#foldStep(record, (event) => event);
      } else {
        this.fold(record, observe);
      }
    }
    return this;
  }

  /** Folds a record that the caller took from `reader` itself. */
  fold(record: LogRecord, observe?: Observer<State, Event>): void {
    if (record.kind === 'step') {
      this.#foldStep(record, detached, observe);
    } else if (record.kind === 'origin') {
      this.#foldOrigin(record);
    } else if (record.kind === 'rules') {
      checkFit(this.log, this.game, record.rules);
    }
  }

  reset(state: unknown): void {
    this.state = this.#copyOf(state);
  }

  #folded(record: LogRecord | undefined, observe?: Observer<State, Event>): LogRecord | undefined {
    if (record) {
      this.fold(record, observe);
    }
    return record;
  }

  #foldStep(
    record: StepRecord,
    own: (event: Event) => Event,
    observe?: Observer<State, Event>,
  ): void {
    try {
      for (const event of record.events as Event[]) {
        observe?.(event, this.state);
        this.game.evolve(this.state, own(event));
      }
    } catch (error) {
      throw this.#unfoldable(`step ${record.n}`, error);
    }
  }

  #foldOrigin(record: OriginRecord): void {
    checkFit(this.log, this.game, record.rules);
    if (record.shape !== shapeOf(this.game)) {
      const problem = `it has shape ${record.shape}, not ${shapeOf(this.game)}, and no migration leads there`;
      throw this.#unfoldable('the starting state', problem);
    }
    this.reset(record.origin);
  }

  #migrated(record: LogRecord, rules: number): LogRecord {
    try {
      return migrated(this.game, record, rules);
    } catch (error) {
      throw this.#unfoldable(`step ${stepOf(record)}, whose migration fails`, error);
    }
  }

  #copyOf(state: unknown): State {
    try {
      return copyState(state as State);
    } catch (error) {
      throw this.#unfoldable('a state', error);
    }
  }

  #unfoldable(what: string, cause: unknown): UnfoldableLog {
    return new UnfoldableLog(
      `${this.log.source.name}: these ${this.game.id} rules cannot fold ${what} (${messageOf(cause)}). Open it with the rules that recorded it.`,
      { cause },
    );
  }
}

/** A whole log whose events or state these rules' `evolve` cannot take. */
export class UnfoldableLog extends FileError {
  override name = 'UnfoldableLog';
}

/** The world after step `n`, or after the last step. */
export function foldTo<State, Event extends GameEvent>(
  log: Log,
  game: Game<State, Event>,
  n = Number.POSITIVE_INFINITY,
  options?: SeekOptions,
): Playback<State, Event> {
  const playback = Playback.near(log, game, n, options).advanceTo(n);
  if (playback.n < 0 || (playback.n !== n && Number.isFinite(n))) {
    throw missingStep(playback, n);
  }
  return playback;
}

/** The error for a step that lies beyond the log's last, or before its first, where reading stopped. */
export function missingStep(stopped: { log: Log; n: number }, wanted: number): RunelogError {
  const { name } = stopped.log.source;
  if (stopped.n < 0) {
    return new FileError(`${name} ends before its first step. Play it to start it again.`);
  }
  const bound = stopped.n < wanted ? 'ends' : 'starts';
  return new UsageError(`${name} has no step ${wanted}: it ${bound} at step ${stopped.n}.`);
}
