/** Positions are whole numbers, this many to a tile. Column `c` runs from `c * TILE` eastward. */
export const TILE = 100;

/** Columns count from 1 in the west. The base is column 0. */
export const COLUMNS = 20;

/** Lanes count from 1 in the north. */
export const LANES = 6;

export const TICKS_PER_SECOND = 10;

/** The last column is the mobs' way in, and takes no tower. */
export const LAST_BUILDING_COLUMN = COLUMNS - 1;

/** A mob west of this has reached the base. */
export const WEST_EDGE = TILE;

/** Where mobs enter. */
export const EAST_EDGE = (COLUMNS + 1) * TILE - 1;

export const LANE_NUMBERS: readonly number[] = Array.from({ length: LANES }, (_, at) => at + 1);

export function columnAt(x: number): number {
  return Math.floor(x / TILE);
}

export function centreOf(column: number): number {
  return column * TILE + TILE / 2;
}

export function isLane(lane: number): boolean {
  return lane >= 1 && lane <= LANES;
}
