// Chores that take several turns, each played as an ordinary command.
import { type Point, play, type Routine, type RoutineTurn } from '@runelog/core';
import { directionTo } from '../grid.ts';

export const NO_WAY = 'There is no safe way there.';

/** A turn of a chore, with the cell that it would move the player to. */
export type Plan = RoutineTurn & { readonly to?: Point };

/** Plans each turn of one use of a chore. `turns` counts those already played. */
export type Planner<State> = (state: State, turns: number) => Plan;

export interface Lookout<State> {
  readonly mostTurns: number;
  /** A reason not to go on with the plan. `before` is the world as it was a turn ago. */
  alarm(state: State, before: State, plan: Plan): string | undefined;
}

/** Takes its first turn whatever happens, so that it can be used to flee. Then danger stops it. */
export function cautious<State>(
  lookout: Lookout<State>,
  makePlanner: () => Planner<State>,
): Routine<State> {
  const begin: Routine<State>['begin'] = () => {
    const planTurn = makePlanner();
    let before: State | undefined;
    let turns = 0;
    return {
      next(state) {
        const plan = planTurn(state, turns);
        const alarm = plan.kind === 'command' && before && lookout.alarm(state, before, plan);
        if (alarm) {
          return { kind: 'paused', text: `You stop. ${alarm}` };
        }
        before = state;
        turns += 1;
        return turns > lookout.mostTurns ? { kind: 'paused', text: 'You pause.' } : plan;
      },
    };
  };
  return { kind: 'routine', begin };
}

/** The first move of a way. `obstacleAt` says what stands on a cell, if anything does. */
export function stepAlong(
  from: Point,
  way: readonly Point[] | undefined,
  obstacleAt: (cell: Point) => string | undefined,
): Plan {
  const to = way?.[0];
  if (!to) {
    return { kind: 'done', text: way ? undefined : NO_WAY };
  }
  const obstacle = obstacleAt(to);
  return obstacle
    ? { kind: 'paused', text: `The way is blocked. ${obstacle}` }
    : { ...play(['move', directionTo(from, to)]), to };
}
