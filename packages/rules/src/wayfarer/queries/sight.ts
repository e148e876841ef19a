import type { Point } from '@runelog/core';
import { cellIndex, nearestFirst } from '../../shared/grid.ts';
import { clamp } from '../../shared/numbers.ts';
import { fieldOfView } from '../../shared/sight.ts';
import { PLAYER } from '../content/player.ts';
import type { Enemy, State, World } from '../state.ts';
import { enemiesOf } from './fighters.ts';
import { bonusOf } from './gear.ts';
import { isInWorld, terrainAt } from './ground.ts';

interface View {
  readonly from: number;
  readonly radius: number;
  readonly cells: ReadonlyMap<number, Point>;
}

/** A world's terrain never changes, so the latest view of it holds until the player moves. */
const latestViews = new WeakMap<World, View>();

export function sightRadius(state: State): number {
  const { player } = state;
  const radius = PLAYER.sight + bonusOf(player, 'sight') + (terrainAt(state, player).sight ?? 0);
  return clamp(radius, PLAYER.leastSight, PLAYER.mostSight);
}

/** The cells in sight, by `cellIndex`. */
export function visibleCells(state: State): ReadonlyMap<number, Point> {
  const from = cellIndex(state.player);
  const radius = sightRadius(state);
  const latest = latestViews.get(state.world);
  if (latest?.from === from && latest.radius === radius) {
    return latest.cells;
  }
  const cells = new Map<number, Point>();
  for (const cell of fieldOfView(state.player, radius, (at) => !terrainAt(state, at).blocksSight)) {
    if (isInWorld(state, cell)) {
      cells.set(cellIndex(cell), cell);
    }
  }
  latestViews.set(state.world, { from, radius, cells });
  return cells;
}

export function isVisible(state: State, cell: Point): boolean {
  return visibleCells(state).has(cellIndex(cell));
}

/** Nearest first. */
export function visibleEnemies(state: State): Enemy[] {
  const seen = enemiesOf(state).filter((enemy) => isVisible(state, enemy));
  return nearestFirst(state.player, seen);
}
