import {
  type Checkpoint,
  copyState,
  type Game,
  type Log,
  type LogRecord,
  linesBackwards,
  missingStep,
  Playback,
  stepOf,
  stepOfLine,
  type Unfolded,
  unfold,
} from '@runelog/core';
import { recordsUpTo } from '../cut.ts';
import { eventsOf } from '../wording.ts';

/** A command that was played: a step, a fault, or the origin that stands in for step 0. */
export interface Take extends Unfolded {
  readonly record: LogRecord;
}

/** All that a log holds for one step number. */
export interface Stop {
  readonly n: number;
  /** The step itself, and then each fault that came after it. */
  readonly takes: readonly Take[];
  /** The notes, refusals and changes of rules that came after it. */
  readonly asides: readonly LogRecord[];
}

/** Reading on is quicker than seeking for up to this many steps. */
const NEAR_STEPS = 64;
/** How many steps back can be taken after a seek, before another is needed. */
const BACK_STEPS = 32;

function isShortlyBefore(world: Checkpoint | undefined, n: number): boolean {
  const ahead = n - (world?.position.n ?? n);
  return ahead > 0 && ahead <= NEAR_STEPS;
}

function takeOf(game: Game, before: unknown, record: LogRecord): Take {
  return { record, ...unfold(game, before, eventsOf(record)) };
}

/** Random access to a log. It keeps one step and one earlier world, whatever the log's length. */
export class Timeline {
  readonly log: Log;
  readonly game: Game;
  readonly first: number;
  last = 0;
  /** The log ends in the middle of a line. */
  isTorn = false;
  readonly #near: (n: number) => Playback;
  #size = 0;
  /** Just after the step that was last loaded. */
  #latest: Checkpoint | undefined;
  /** A little before the step that was last sought. */
  #behind: Checkpoint | undefined;

  /** `near` opens the log at a step, or some way before it. */
  constructor(log: Log, game: Game, near = (n: number): Playback => Playback.near(log, game, n)) {
    const opening = new Playback(log, game).advanceTo(0);
    if (opening.n < 0) {
      throw missingStep(opening, 0);
    }
    this.log = log;
    this.game = game;
    this.#near = near;
    this.first = opening.n;
    this.refresh();
  }

  /** Notices what a writer has added. Returns whether there was anything. */
  refresh(): boolean {
    const { source, top } = this.log;
    const { size } = source;
    if (size === this.#size) {
      return false;
    }
    this.#size = size;
    this.isTorn = false;
    for (const line of linesBackwards(source, top.offset, size)) {
      const step = stepOfLine(line);
      if (step !== undefined && (line.terminated || /,"sum":\d+\}$/.test(line.text))) {
        this.last = step;
        break;
      }
      this.isTorn ||= !line.terminated && line.text !== '';
    }
    return true;
  }

  load(n: number): Stop {
    const playback = this.#before(n);
    const takes: Take[] = [];
    const asides: LogRecord[] = [];
    for (const record of recordsUpTo(playback.reader, n)) {
      if (stepOf(record) < n) {
        continue;
      }
      if (record.kind === 'step' || record.kind === 'fault') {
        takes.push(takeOf(this.game, playback.state, record));
      } else if (record.kind === 'origin') {
        takes.push(takeOf(this.game, record.origin, record));
      } else if (record.kind !== 'checkpoint') {
        asides.push(record);
      }
      playback.fold(record);
      if (takes.length === 1 && record === takes[0]?.record) {
        this.#latest = { ...playback.reader.bookmark, state: takes[0].states.at(-1) };
      }
    }
    if (takes.length === 0) {
      throw missingStep(playback, n);
    }
    return { n, takes, asides };
  }

  #before(n: number): Playback {
    const { log, game } = this;
    if (n <= this.first) {
      return new Playback(log, game);
    }
    const known = [this.#latest, this.#behind].find((world) => isShortlyBefore(world, n));
    const playback = known ? new Playback(log, game, known) : this.#seek(n - 1);
    return playback.advanceTo(n - 1);
  }

  /** Opens the log a little before a step, and keeps that world for stepping back. */
  #seek(n: number): Playback {
    const playback = this.#near(n).advanceTo(Math.max(this.first, n - BACK_STEPS));
    this.#behind = { ...playback.reader.bookmark, state: copyState(playback.state) };
    return playback;
  }
}
