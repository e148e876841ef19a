import type { Point } from '@runelog/core';
import { sameCell, toward } from '../../shared/grid.ts';
import { type Pathfinder, pathfinder } from '../../shared/paths.ts';
import { isKnownGround, routeTo } from '../queries/routes.ts';
import { isInside, isInWorld, isRemembered, isWalkable, lootAt } from '../queries.ts';
import type { State } from '../state.ts';

/** A way no longer than this is also steered round slow ground, which costs a second search. */
const SHORT_MOVES = 20;

/** The shop, the healer and the altar are used from beside them, unless something lies there. */
export function isCounter(state: State, cell: Point): boolean {
  const { town, temple } = state.world;
  const counters = [town.shop, town.healer, temple.altar];
  return counters.some((counter) => sameCell(counter, cell)) && !lootAt(state, cell);
}

/**
 * Ways from the player: over known ground if there is one, and otherwise in the hope that what is
 * unseen is open. One to a counter ends beside it.
 */
export function waysFrom(state: State): Pathfinder {
  const { temple } = state.world;
  const known = pathfinder(state.player, (cell) => isKnownGround(state, cell));
  const hopeful = pathfinder(state.player, (cell) =>
    isRemembered(state, cell)
      ? isWalkable(state, cell)
      : isInWorld(state, cell) && !isInside(temple, cell),
  );
  const wayTo: Pathfinder = (goal) => {
    const sure = known(goal);
    const way = sure && sure.length <= SHORT_MOVES ? (routeTo(state, goal) ?? sure) : sure;
    return way ?? hopeful(goal);
  };
  // Straight in front, where an arrow key walks into it.
  return (goal) =>
    isCounter(state, goal)
      ? (wayTo(toward(goal, 'south')) ?? wayTo(goal)?.slice(0, -1))
      : wayTo(goal);
}

/** Keeps to one way for as long as it holds, since a search costs more the farther it goes. */
export function following(
  findWay: (state: State) => Point[] | undefined,
  stillLeadsTo: (state: State, end: Point) => boolean = () => true,
): (state: State) => Point[] | undefined {
  let way: Point[] | undefined;
  return (state) => {
    const ahead = way?.[0] && sameCell(way[0], state.player) ? way.slice(1) : [];
    const end = ahead.at(-1);
    const isBarred = ahead.some((cell) => isRemembered(state, cell) && !isWalkable(state, cell));
    way = end && !isBarred && stillLeadsTo(state, end) ? ahead : findWay(state);
    return way;
  };
}
