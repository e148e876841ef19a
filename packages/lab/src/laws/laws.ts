// Each law returns what is wrong with a case, or `undefined` if it holds.
import {
  attempt,
  BrokenInvariant,
  type Command,
  findCheckpoint,
  formatCommand,
  type Game,
  type Log,
  memorySource,
  type Observer,
  Playback,
  parseCommand,
  Recording,
  readHeader,
  type Simulation,
  type StepResult,
  sameJson,
  shapeOf,
  type WorldMode,
} from '@runelog/core';
import {
  begin,
  breachInJson,
  breachInLegal,
  breachInNarration,
  breachInView,
  differenceInWords,
  differences,
  watchingImpurity,
} from '@runelog/inspector';
import type { Case } from './cases.ts';

export type Law = (game: Game, played: Case) => string | undefined;

interface Turn {
  readonly simulation: Simulation;
  readonly command: Command;
  readonly before: { readonly state: unknown; readonly n: number; readonly key: number };
  readonly result: StepResult;
}

const MUTATION = /read.only|not extensible|Cannot delete property|frozen/;
/** Trying every legal command of a game that has thousands would not be quick. */
const MOST_LEGAL_TRIED = 64;

/** A law about each command of a case, played in a frozen world. */
function ofEachTurn(check: (turn: Turn, game: Game) => string | undefined): Law {
  return (game, { setup, commands }) => {
    const simulation = begin(game, { ...setup, mode: 'frozen' });
    for (const command of commands) {
      const { state, n, key } = simulation;
      const result = simulation.play(command);
      const problem = check({ simulation, command, before: { state, n, key }, result }, game);
      if (problem) {
        return `at "${formatCommand(command)}": ${problem}`;
      }
    }
    return undefined;
  };
}

function faultIn(result: StepResult, pattern: RegExp): string | undefined {
  return result.kind === 'fault' && pattern.test(result.message) ? result.message : undefined;
}

function playedOn(
  start: (sink: (text: string) => void) => Recording,
  commands: readonly Command[],
): { text: string; state: unknown } {
  let text = '';
  const recording = start((lines) => {
    text += lines;
  });
  for (const command of commands) {
    recording.play(command);
  }
  recording.finish();
  return { text, state: recording.state };
}

function recorded(
  game: Game,
  { setup, commands }: Case,
  mode: WorldMode,
): { text: string; state: unknown } {
  return playedOn((sink) => Recording.start(game, { ...setup, mode }, sink), commands);
}

const logOf = (text: string): Log => readHeader(memorySource('the log', text));

function firstDifference(left: unknown, right: unknown): string | undefined {
  const [difference] = differences(left, right);
  return difference && differenceInWords(difference);
}

const sameLog: Law = (game, played) =>
  watchingImpurity((takeCall) => {
    const logs = new Set([1, 2].map(() => recorded(game, played, 'frozen').text));
    const called = takeCall();
    if (called) {
      return `the rules call ${called}`;
    }
    return logs.size === 1 ? undefined : 'two logs of it differ';
  });

const foldIsLive: Law = (game, played) => {
  const [frozen, inPlace] = [recorded(game, played, 'frozen'), recorded(game, played, 'private')];
  const { state } = new Playback(logOf(frozen.text), game).advanceTo(Infinity);
  const problem =
    firstDifference(frozen.state, state) ?? firstDifference(frozen.state, inPlace.state);
  return problem ?? (frozen.text === inPlace.text ? undefined : 'the two ways give different logs');
};

const resumesAlike: Law = (game, played) => {
  const chainOf = (text: string): number =>
    new Playback(logOf(text), game).advanceTo(Infinity).reader.position.chain;
  const future = chainOf(recorded(game, played, 'private').text);
  for (let length = 0; length < played.commands.length; length += 1) {
    const { text } = recorded(
      game,
      { ...played, commands: played.commands.slice(0, length) },
      'private',
    );
    const log = logOf(text);
    for (const checkpoint of [undefined, findCheckpoint(log, Infinity, shapeOf(game), 0)]) {
      const playback = new Playback(log, game, checkpoint).advanceTo(Infinity);
      const rest = playedOn(
        (sink) => Recording.resume(playback, sink),
        played.commands.slice(length),
      );
      if (chainOf(text + rest.text) !== future) {
        return `resumed after ${length} commands from ${checkpoint ? 'the checkpoint' : 'the fold'}, it goes otherwise`;
      }
    }
  }
  return undefined;
};

const legalIsAccepted = ofEachTurn(({ simulation, result }, game) => {
  if (result.kind === 'fault') {
    return `it throws: ${result.message}`;
  }
  for (const command of game.legal(simulation.state).slice(0, MOST_LEGAL_TRIED)) {
    const tried = attempt(
      simulation,
      simulation.key + 1,
      parseCommand(game.commands, formatCommand(command)),
    );
    simulation.world.rollback();
    if (tried.kind !== 'accepted') {
      const why = tried.kind === 'refused' ? tried.reason : tried.message;
      return `"${formatCommand(command)}" is then legal, and is not accepted: ${why}`;
    }
  }
  return breachInLegal(game, simulation.state);
});

const refusalChangesNothing = ofEachTurn(({ simulation: { state, n, key }, before, result }) =>
  result.kind === 'refused' && !sameJson(before, { state, n, key })
    ? 'the refusal changed the run'
    : faultIn(result, /came after an event or a draw/),
);

const nothingMutates = ofEachTurn(({ simulation, result }, game) => {
  const breach = breachInView(game, simulation.state) ?? breachInLegal(game, simulation.state);
  return faultIn(result, MUTATION) ?? (breach && MUTATION.test(breach) ? breach : undefined);
});

const survivesJson = ofEachTurn(
  ({ simulation: { state }, result }) =>
    faultIn(result, /is not JSON/) ??
    breachInJson(state) ??
    firstDifference(state, JSON.parse(JSON.stringify(state))),
);

const narratesAndDraws: Law = (game, played) => {
  const playback = new Playback(logOf(recorded(game, played, 'frozen').text), game);
  let breach: string | undefined;
  const observe: Observer = (event, state) => {
    breach ??= breachInNarration(game, event, state);
  };
  while (!breach && playback.next(observe)) {
    breach ??= breachInView(game, playback.state);
  }
  return breach;
};

const invariantsHold = ofEachTurn(({ result }) =>
  result.kind === 'fault' && result.error instanceof BrokenInvariant ? result.message : undefined,
);

/** The narrow ones first, so that a failure is given the name that says the most. */
export const LAWS: Readonly<Record<string, Law>> = {
  'the state survives JSON': survivesJson,
  'the invariants hold after every step': invariantsHold,
  'decide and view do not mutate': nothingMutates,
  'a refusal changes nothing': refusalChangesNothing,
  'each legal command is accepted, and no command throws': legalIsAccepted,
  'the same seed and commands give the same log': sameLog,
  'the fold equals the live state, with immer and without': foldIsLive,
  'every prefix and checkpoint resumes to the same future': resumesAlike,
  'every event narrates and every state draws': narratesAndDraws,
};
