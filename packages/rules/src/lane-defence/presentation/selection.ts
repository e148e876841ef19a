import type { Point } from '@runelog/core';
import { clamp } from '../../shared/numbers.ts';
import { TOWERS } from '../content/towers.ts';
import { rangeInTiles, towerAt } from '../queries.ts';
import { LANES, LAST_BUILDING_COLUMN } from '../state/field.ts';
import type { State, Tower, TowerKind } from '../state.ts';
import type { Site } from './layout.ts';

/** The cursor, and the tower that would be built there. It is the screen's, and is never logged. */
export interface Selection extends Site {
  readonly kind: TowerKind;
}

const OPENING: Selection = { column: 3, lane: 3, kind: 'gun' };

export function reselect(_state: State, previous: Selection | undefined): Selection {
  return previous ?? OPENING;
}

export function towerOn(state: State, { column, lane }: Site): Tower | undefined {
  return towerAt(state, column, lane);
}

/** The cursor stays on the tiles that can be built on. */
export function moved(selection: Selection, by: Point): Selection {
  const column = clamp(selection.column + by.x, 1, LAST_BUILDING_COLUMN);
  return { ...selection, column, lane: clamp(selection.lane + by.y, 1, LANES) };
}

/** The tower built after the one at the cursor, or else the first. */
export function nextTower(state: State, selection: Selection): Tower | undefined {
  const current = towerOn(state, selection);
  return state.towers.find(({ id }) => id > (current?.id ?? 0)) ?? state.towers[0];
}

/** Whether a tower of this kind, standing here, would reach the site. */
export function reaches({ kind, column, lane }: Selection, site: Site): boolean {
  const { wide, buried } = TOWERS[kind];
  const range = rangeInTiles(kind);
  const ahead = site.column - column;
  const isAlong = ahead <= range && ahead >= (buried ? -range : 0);
  return range > 0 && isAlong && Math.abs(site.lane - lane) <= (wide ? 1 : 0);
}
