import {
  formatCommand,
  type Game,
  type RunSetup,
  Simulation,
  type StepResult,
} from '@runelog/core';
import type { Condition } from '../condition.ts';
import type { Move } from '../retake.ts';

/** Plays a move, and says whether it shows what is being looked for. */
export type Symptom = (simulation: Simulation, move: Move) => boolean;

/** What stays the same about a fault while its amounts, ids and cells change. */
export function faultSignature(message: string): string {
  return /^Broken invariant \S+?(?=:|$)/.exec(message)?.[0] ?? message.replace(/-?\d+/g, 'N');
}

export function sameFault(message: string): Symptom {
  const signature = faultSignature(message);
  return (simulation, { command, key }) => {
    const result = simulation.play(command, { key });
    return result.kind === 'fault' && faultSignature(result.message) === signature;
  };
}

export function meeting(condition: Condition): Symptom {
  return (simulation, { command, key }) => {
    let holds = false;
    // This hook sees the world as the command left it, before a fault is undone.
    const record = (result: StepResult): void => {
      const { state, n } = simulation;
      holds =
        result.kind !== 'refused' &&
        condition({
          state,
          events: result.events,
          command: formatCommand(command),
          step: n + Number(result.kind === 'accepted'),
        });
    };
    simulation.play(command, { key, record });
    return holds;
  };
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
    const { n } = simulation;
    if (symptom(simulation, move)) {
      return [...needed, move];
    }
    if (simulation.n > n) {
      needed.push(move);
    }
    if (simulation.game.outcome(simulation.state) !== 'playing') {
      break;
    }
  }
  return undefined;
}
