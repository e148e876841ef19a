// Where things lie on the board, in the screen's cells: a panel, the base, and then the field.
import type { Point } from '@runelog/core';
import { COLUMNS, isLane, LANES, TILE } from '../state/field.ts';
import type { Mob, Tower } from '../state.ts';

/** A tile of the field. */
export type Site = Pick<Tower, 'column' | 'lane'>;

export const TILE_WIDTH = 3;

/** A row for health bars, and two for what stands under them. */
const LANE_HEIGHT = 3;

export const PANEL_WIDTH = 15;
export const FIRST_SHOP_ROW = 5;
export const BASE_LEFT = PANEL_WIDTH + 1;
const FIELD_TOP = 1;

/** The last column counts the mobs that are to come down each lane. */
export const BOARD = {
  width: BASE_LEFT + (COLUMNS + 1) * TILE_WIDTH + 1,
  height: FIELD_TOP + LANES * LANE_HEIGHT,
};

export function topOf(lane: number): number {
  return FIELD_TOP + (lane - 1) * LANE_HEIGHT;
}

export function cornerOf({ column, lane }: Site): Point {
  return { x: BASE_LEFT + column * TILE_WIDTH, y: topOf(lane) };
}

type Position = Pick<Mob, 'x' | 'lane'>;

/** Where a position in a lane lies, between cells, at the height at which shots fly. */
export function placeOf({ x, lane }: Position): Point {
  return { x: BASE_LEFT + (x * TILE_WIDTH) / TILE - 0.5, y: topOf(lane) + 1 };
}

export function cellOf(position: Position): Point {
  const { x, y } = placeOf(position);
  return { x: Math.round(x), y };
}

export function middleOf(site: Site): Point {
  const { x, y } = cornerOf(site);
  return { x: x + 1, y: y + 1 };
}

/** The base is column 0. */
export function siteAt({ x, y }: Point): Site | undefined {
  const column = Math.floor((x - BASE_LEFT) / TILE_WIDTH);
  const lane = Math.floor((y - FIELD_TOP) / LANE_HEIGHT) + 1;
  return column >= 0 && column <= COLUMNS && isLane(lane) ? { column, lane } : undefined;
}
