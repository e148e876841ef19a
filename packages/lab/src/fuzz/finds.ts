import { formatCommand, type Game } from '@runelog/core';
import {
  begin,
  faultSignature,
  Minimiser,
  recordMoves,
  type Symptom,
  type TakeImpureCall,
  trial,
} from '@runelog/inspector';
import { examine } from './examine.ts';
import type { Trail } from './trail.ts';

export interface Find {
  /** The same for every showing of one problem. */
  readonly signature: string;
  readonly problem: string;
  readonly commands: readonly string[];
  /** An ordinary log, shrunk, that ends in the problem. */
  readonly log: string;
}

/** Shrinks the trail that ends in a problem, and records what is left. */
export function writeUp(
  game: Game,
  trail: Trail,
  problem: string,
  takeImpureCall: TakeImpureCall,
): Find {
  const signature = faultSignature(problem);
  const setup = { ...trail.setup, mode: 'frozen' } as const;
  let latest = problem;
  const symptom: Symptom = (simulation, move) => {
    const found = examine(simulation, move, 'thorough', takeImpureCall).problem;
    const isSame = found !== undefined && faultSignature(found) === signature;
    latest = isSame ? found : latest;
    return isSame;
  };
  const needed = trial(begin(game, setup), trail.moves, symptom);
  const minimiser = new Minimiser(game, setup, symptom, needed ?? trail.moves);
  if (needed) {
    Array.from(minimiser.run());
  }
  const { moves } = minimiser;
  return {
    signature,
    problem: latest,
    commands: moves.map(({ command }) => formatCommand(command)),
    log: recordMoves(game, setup, moves).join(''),
  };
}
