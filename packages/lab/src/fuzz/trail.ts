import { copyState, type Game, type RunSetup, type Simulation } from '@runelog/core';
import { begin, type Move } from '@runelog/inspector';

/** A short stretch of play that can be played again. It is plain data, so that a job can carry it. */
export interface Trail {
  readonly setup: RunSetup;
  readonly moves: Move[];
}

/** The world after the first `length` moves of a trail. */
export interface Spot {
  readonly trail: Trail;
  readonly length: number;
}

/** Long enough to save on stored states, and short enough to replay for each run. */
export const TRAIL_MOVES = 32;

export function snapshot({
  state,
  n,
  key,
}: Pick<Simulation, 'state' | 'n' | 'key'>): NonNullable<RunSetup['from']> {
  return { state: copyState(state), n, key };
}

export function reach(game: Game, { trail, length }: Spot): Simulation {
  const simulation = begin(game, { ...trail.setup, mode: 'private' });
  for (const { command, key } of trail.moves.slice(0, length)) {
    simulation.play(command, { key });
  }
  return simulation;
}
