import type { Point } from '@runelog/core';
import { cellIndex, distance, neighbours, sameCell } from '../../shared/grid.ts';
import { findPath } from '../../shared/paths.ts';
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

/** A way that never touches the Void, and keeps out of enemies' reach if that costs little. */
export function routeToAny(state: State, isGoal: (cell: Point) => boolean): Point[] | undefined {
  const { player } = state;
  const near = enemiesOn(state).filter((enemy) => distance(enemy, player) <= HEEDED_CELLS);
  const search = (avoided: Point[]): Point[] | undefined => {
    const shut = new Set(avoided.map(cellIndex));
    const isOpen = (cell: Point): boolean =>
      isSafeGround(currentMap(state), cell) &&
      !isTravellerAt(state, cell) &&
      !shut.has(cellIndex(cell));
    return findPath(player, isGoal, isOpen);
  };
  if (near.length === 0) {
    return search([]);
  }
  const direct = search(near) ?? search([]);
  const wary = search([...near, ...near.flatMap(neighbours)]);
  return direct && wary && wary.length <= direct.length + LONGEST_DETOUR_MOVES ? wary : direct;
}

/** Gates and the traveller are walked up to, unless something lies on the open gate. */
export function routeTo(state: State, goal: Point): Point[] | undefined {
  const gate = gateAt(currentMap(state), goal);
  const hasLoot = kindsIn(pileAt(state, goal)).length > 0;
  const stopsShort = isTravellerAt(state, goal) || (gate && (gate.locked || !hasLoot));
  return routeToAny(state, (cell) =>
    stopsShort ? distance(cell, goal) <= 1 : sameCell(cell, goal),
  );
}
