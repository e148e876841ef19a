// Ways across the world that use only what the player knows. A route leaves out the first cell.
import type { Point } from '@runelog/core';
import { distance, neighbours, sameCell } from '../../shared/grid.ts';
import { sum } from '../../shared/numbers.ts';
import { pathBetween } from '../../shared/path-between.ts';
import { findPath } from '../../shared/paths.ts';
import {
  isInside,
  isInWorld,
  isRemembered,
  isWalkable,
  lootAt,
  stepTurns,
  terrainAt,
} from '../queries.ts';
import type { State } from '../state.ts';

/** How far past its two ends a route looks for a way round slow ground. */
const DETOUR_MOVES = 3;

export function isKnownGround(state: State, cell: Point): boolean {
  return isRemembered(state, cell) && isWalkable(state, cell);
}

/** Only a route that begins or ends in the temple enters it while its boss lives. */
function keepingOutOfTemple(state: State, goal?: Point): (cell: Point) => boolean {
  const { temple } = state.world;
  const isAllowed =
    state.templeWon || isInside(temple, state.player) || (goal && isInside(temple, goal));
  return (cell) => isAllowed || !isInside(temple, cell);
}

/** The same walk on firm ground, if there is one that takes fewer turns. */
function firmer(state: State, way: Point[], passable: (cell: Point) => boolean): Point[] {
  const { player } = state;
  const turns = (cells: Point[]): number =>
    sum(cells.map((cell) => stepTurns(state, player, cell)));
  const goal = way.at(-1);
  if (!goal || turns(way) === way.length) {
    return way;
  }
  const isFirm = (cell: Point): boolean =>
    distance(player, cell) + distance(cell, goal) <= way.length + DETOUR_MOVES &&
    passable(cell) &&
    !(isRemembered(state, cell) && terrainAt(state, cell).slow);
  const other = pathBetween(player, goal, isFirm);
  return other && turns(other) < turns(way) ? other : way;
}

function routeOver(
  state: State,
  goal: Point,
  isGround: (cell: Point) => boolean,
): Point[] | undefined {
  const isAllowed = keepingOutOfTemple(state, goal);
  const passable = (cell: Point): boolean => isGround(cell) && isAllowed(cell);
  const way = isGround(goal) ? pathBetween(state.player, goal, passable) : undefined;
  return way && firmer(state, way, passable);
}

/** Over remembered ground only. */
export function routeTo(state: State, goal: Point): Point[] | undefined {
  return routeOver(state, goal, (cell) => isKnownGround(state, cell));
}

/** Hopes that whatever is unseen is open ground. Ask again when the next cell turns out not to be. */
export function routeToward(state: State, goal: Point): Point[] | undefined {
  return routeOver(state, goal, (cell) =>
    isRemembered(state, cell) ? isWalkable(state, cell) : isInWorld(state, cell),
  );
}

export function bordersUnseen(state: State, cell: Point): boolean {
  return neighbours(cell).some((each) => isInWorld(state, each) && !isRemembered(state, each));
}

/** To the nearest remembered cell, other than the player's, of which this is true. */
export function routeToNearest(
  state: State,
  isGoal: (cell: Point) => boolean,
): Point[] | undefined {
  const isAllowed = keepingOutOfTemple(state);
  const passable = (cell: Point): boolean => isKnownGround(state, cell) && isAllowed(cell);
  const isOther = (cell: Point): boolean => !sameCell(cell, state.player) && isGoal(cell);
  const way = findPath(state.player, isOther, passable);
  return way && firmer(state, way, passable);
}

/** To the nearest loot, or cell beside one that is unseen. `undefined` when none is left. */
export function routeToUnexplored(state: State): Point[] | undefined {
  return routeToNearest(
    state,
    (cell) => Boolean(lootAt(state, cell)) || bordersUnseen(state, cell),
  );
}
