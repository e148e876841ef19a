import type { Point } from '@runelog/core';
import { cellIndex, distance, neighbours } from '../../shared/grid.ts';
import { Flood, type Pathfinder } from '../../shared/paths.ts';
import {
  currentMap,
  enemiesOn,
  gateAt,
  isSafeGround,
  isTravellerAt,
  kindsIn,
  pileAt,
} from '../queries.ts';
import type { State } from '../state.ts';

/** Enemies farther off than this will have moved by the time the player gets there. */
const HEEDED_CELLS = 3;
const LONGEST_DETOUR_MOVES = 6;

type Router = (isGoal: (cell: Point) => boolean) => Point[] | undefined;

/** Ways that never touch the Void, and keep out of enemies' reach if that costs little. */
function router(state: State): Router {
  const { player } = state;
  const map = currentMap(state);
  const near = enemiesOn(state).filter((enemy) => distance(enemy, player) <= HEEDED_CELLS);
  const avoiding = (cells: Point[]): Flood => {
    const shut = new Set(cells.map(cellIndex));
    const isOpen = (cell: Point): boolean =>
      isSafeGround(map, cell) && !isTravellerAt(state, cell) && !shut.has(cellIndex(cell));
    return new Flood(player, isOpen);
  };
  const heedless = avoiding([]);
  if (near.length === 0) {
    return (isGoal) => heedless.wayToAny(isGoal);
  }
  const roundEnemies = avoiding(near);
  const outOfReach = avoiding([...near, ...near.flatMap(neighbours)]);
  return (isGoal) => {
    const direct = roundEnemies.wayToAny(isGoal) ?? heedless.wayToAny(isGoal);
    const wary = outOfReach.wayToAny(isGoal);
    return direct && wary && wary.length <= direct.length + LONGEST_DETOUR_MOVES ? wary : direct;
  };
}

export function routeToAny(state: State, isGoal: (cell: Point) => boolean): Point[] | undefined {
  return router(state)(isGoal);
}

/** Gates and the traveller are walked up to, unless something lies on the open gate. */
export function routesFrom(state: State): Pathfinder {
  const route = router(state);
  return (goal) => {
    const gate = gateAt(currentMap(state), goal);
    const hasLoot = kindsIn(pileAt(state, goal)).length > 0;
    const stopsShort = isTravellerAt(state, goal) || (gate && (gate.locked || !hasLoot));
    return route((cell) => distance(cell, goal) <= (stopsShort ? 1 : 0));
  };
}

export function routeTo(state: State, goal: Point): Point[] | undefined {
  return routesFrom(state)(goal);
}
