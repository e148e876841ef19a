import { attempt, type Observer, type Simulation, type StepResult } from '@runelog/core';
import {
  breachInNarration,
  breachInRefusal,
  breachInState,
  firstContrast,
  type Move,
  type TakeImpureCall,
} from '@runelog/inspector';

export interface Examination {
  readonly result: StepResult;
  /** What is wrong, if anything is. */
  readonly problem?: string;
}

/** `thorough` also decides the move twice and draws the world, and wants a frozen one. */
export type Rigour = 'quick' | 'thorough';

function differs(first: StepResult, second: StepResult): boolean {
  if (first.kind === 'refused' || second.kind === 'refused') {
    return first.kind !== second.kind;
  }
  return firstContrast(first, second) !== undefined;
}

/** Plays one move, and checks the laws that one move can break. */
export function examine(
  simulation: Simulation,
  { command, key }: Move,
  rigour: Rigour,
  takeImpureCall: TakeImpureCall,
): Examination {
  const { game } = simulation;
  let unspoken: string | undefined;
  const observe: Observer = (event, state) => {
    unspoken ??= breachInNarration(game, event, state);
  };
  takeImpureCall();
  const rehearsal = rigour === 'thorough' ? attempt(simulation, key, command) : undefined;
  simulation.world.rollback();
  const result = simulation.play(command, { key, observe });
  const impureCall = takeImpureCall();

  if (result.kind === 'fault') {
    return { result, problem: result.message };
  }
  if (result.kind === 'refused') {
    return { result, problem: breachInRefusal(game, simulation.state, command) };
  }
  if (impureCall) {
    return { result, problem: `The rules call ${impureCall}` };
  }
  if (rehearsal && differs(rehearsal, result)) {
    return { result, problem: 'The same command, world and dice gave different results' };
  }
  return { result, problem: unspoken ?? (rehearsal && breachInState(game, simulation.state)) };
}
