import {
  formatCommand,
  type Game,
  type RunSetup,
  Simulation,
  type StepResult,
} from '@runelog/core';
import type { Condition } from '../condition.ts';
import type { Move } from '../retake.ts';

/** Whether a command, just played, shows what is being looked for. */
export type Symptom = (move: Move, result: StepResult, after: Simulation) => boolean;

/** What stays the same about a fault while its amounts, ids and cells change. */
function faultSignature(message: string): string {
  return /^Broken invariant \S+?(?=:|$)/.exec(message)?.[0] ?? message.replace(/-?\d+/g, 'N');
}

export function sameFault(message: string): Symptom {
  const signature = faultSignature(message);
  return (_move, result) => result.kind === 'fault' && faultSignature(result.message) === signature;
}

export function meeting(condition: Condition): Symptom {
  return ({ command }, result, { state, n }) =>
    result.kind !== 'refused' &&
    condition({ state, events: result.events, command: formatCommand(command), step: n + 1 });
}

export function begin(game: Game, setup: RunSetup): Simulation {
  const simulation = new Simulation(game, setup);
  if (!setup.from) {
    simulation.start(setup.options);
  }
  return simulation;
}

/**
 * Plays moves until the symptom shows, and returns those that it took to get there. Refused moves,
 * and faults that are not the one wanted, change nothing and so are dropped.
 */
export function trial(
  simulation: Simulation,
  moves: Iterable<Move>,
  symptom: Symptom,
): Move[] | undefined {
  const needed: Move[] = [];
  for (const move of moves) {
    let shows = false;
    // The hook sees the world as the command left it, before a fault is undone.
    const record = (result: StepResult): void => {
      shows = symptom(move, result, simulation);
    };
    const { kind } = simulation.play(move.command, { key: move.key, record });
    if (shows) {
      return [...needed, move];
    }
    if (kind === 'accepted') {
      needed.push(move);
    }
    if (simulation.game.outcome(simulation.state) !== 'playing') {
      break;
    }
  }
  return undefined;
}
