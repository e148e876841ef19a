import {
  type FaultRecord,
  foldTo,
  type Game,
  type Log,
  LogReader,
  type RunSetup,
  stepOf,
  UsageError,
} from '@runelog/core';
import type { Condition } from '../condition.ts';
import { find } from '../find.ts';
import { type FaultMoment, locate } from '../moment.ts';
import { commandIn, type Move, recordMoves, setupOfLog } from '../retake.ts';
import { Minimiser } from './minimise.ts';
import { begin, meeting, type Symptom, sameFault, trial } from './trial.ts';

/** How many commands the smallest reproduction keeps, the last included. */
const TAIL_COMMANDS = 3;
/** Where to start, counted back from the symptom, if the seed no longer leads there. */
const FALLBACK_STEPS = [200, 20, 0];

function* movesAfter(log: Log, game: Game, step: number, last: number): Generator<Move> {
  for (const record of new LogReader(log)) {
    if (stepOf(record) > last + 1) {
      return;
    }
    const isLater =
      record.kind === 'step' ? record.n > step : record.kind === 'fault' && record.after >= step;
    const command = isLater && 'cmd' in record && record.cmd && commandIn(game, record.cmd);
    if (command && 'key' in record) {
      yield { command, key: record.key };
    }
  }
}

interface Goal {
  readonly symptom: Symptom;
  /** The last step before the command that shows it. */
  readonly after: number;
  readonly name: string;
}

function goalOf(log: Log, game: Game, sought: Condition | FaultMoment): Goal {
  const { name } = log.source;
  if (typeof sought !== 'function') {
    const fault = locate(log, sought).fault as FaultRecord;
    return { symptom: sameFault(fault.fault), after: fault.after, name: `"${fault.fault}"` };
  }
  const match = find(log, game, sought);
  if (!match?.command) {
    const when = match ? 'holds before any command of' : 'never holds in';
    throw new UsageError(`The condition ${when} ${name}, so there is nothing to shrink.`);
  }
  return {
    symptom: meeting(sought),
    after: match.step - Number(!match.isFault),
    name: 'The condition',
  };
}

/** The log's own start, and then recorded worlds ever closer to the symptom. */
function* startsOf(log: Log, game: Game, after: number): Generator<RunSetup> {
  const setup = setupOfLog(log);
  yield setup;
  for (const step of FALLBACK_STEPS.map((back) => after - back)) {
    if (step > (setup.from?.n ?? 0)) {
      const { state, n, reader } = foldTo(log, game, step);
      yield { ...setup, from: { state, n, key: reader.position.key } };
    }
  }
}

/** Removes commands from a log while one of its faults, or a condition, still shows. */
export class Shrinker {
  readonly game: Game;
  /** How many commands the log took to show it. */
  readonly commandsBefore: number;
  /** Set when the rules have changed so that the commands no longer lead there from the start. */
  readonly startsLateAt: number | undefined;
  readonly minimiser: Minimiser;
  readonly #setup: RunSetup;

  constructor(log: Log, game: Game, sought: Condition | FaultMoment = 'fault') {
    const { symptom, after, name } = goalOf(log, game, sought);
    const first = setupOfLog(log).from?.n ?? 0;
    for (const setup of startsOf(log, game, after)) {
      const step = setup.from?.n ?? 0;
      const moves = trial(begin(game, setup), movesAfter(log, game, step, after), symptom);
      if (moves) {
        this.game = game;
        this.commandsBefore = after - first + 1;
        this.startsLateAt = step > first ? step : undefined;
        this.minimiser = new Minimiser(game, setup, symptom, moves);
        this.#setup = setup;
        return;
      }
    }
    throw new UsageError(
      `${name} no longer shows under these rules, so there is nothing to shrink. Use the rules that recorded ${log.source.name}.`,
    );
  }

  get moves(): readonly Move[] {
    return this.minimiser.moves;
  }

  /** The shortest log so far. Each command keeps its key, and so its dice. */
  log(): string[] {
    return recordMoves(this.game, this.#setup, this.moves);
  }

  /** Its last few commands, from the world just before them. */
  tail(): { text: string[]; commands: number } {
    const moves = this.moves.slice(-TAIL_COMMANDS);
    const from = begin(this.game, this.#setup);
    for (const { command, key } of this.moves.slice(0, -TAIL_COMMANDS)) {
      from.play(command, { key });
    }
    return {
      text: recordMoves(this.game, { ...this.#setup, from }, moves),
      commands: moves.length,
    };
  }
}
