import { type Box, bottomOf, middleX, TILE, times, type Velocity } from '../state/space.ts';

export const TERRAIN = {
  air: '.',
  wall: '#',
  ice: '~',
  sticky: '%',
  ledge: '=',
  sand: ':',
  spike: '^',
} as const;

/** A room's tiles, from the top. */
export type Rows = readonly string[];

/** Beyond its edges a room is all wall. */
export function tileAt(rows: Rows, column: number, row: number): string {
  return rows[row]?.[column] ?? TERRAIN.wall;
}

export function isSolid(tile: string): boolean {
  return tile === TERRAIN.wall || tile === TERRAIN.ice || tile === TERRAIN.sticky;
}

/** Ledges and sand bear what comes down on them, and let all else through. */
export function bears(tile: string): boolean {
  return isSolid(tile) || tile === TERRAIN.ledge || tile === TERRAIN.sand;
}

type TileTest = (tile: string) => boolean;

/** The column or the row that holds a position. */
export function tileOf(position: number): number {
  return Math.floor(position / TILE);
}

function rowHas(rows: Rows, row: number, { x, width }: Box, test: TileTest): boolean {
  for (let column = tileOf(x); column <= tileOf(x + width - 1); column += 1) {
    if (test(tileAt(rows, column, row))) {
      return true;
    }
  }
  return false;
}

export function touches(rows: Rows, box: Box, test: TileTest): boolean {
  for (let row = tileOf(box.y); row <= tileOf(bottomOf(box) - 1); row += 1) {
    if (rowHas(rows, row, box, test)) {
      return true;
    }
  }
  return false;
}

export function isInWall(rows: Rows, box: Box): boolean {
  return touches(rows, box, isSolid);
}

export function standsOn(rows: Rows, box: Box, test: TileTest = bears): boolean {
  return bottomOf(box) % TILE === 0 && rowHas(rows, tileOf(bottomOf(box)), box, test);
}

export function tileUnder(rows: Rows, box: Box): string {
  return tileAt(rows, tileOf(middleX(box)), tileOf(bottomOf(box)));
}

/**
 * How much of `distance` a span can travel along one axis. It asks about each line of tiles that
 * its leading edge enters, in order, so that no speed carries it through one.
 */
function reach(
  start: number,
  size: number,
  distance: number,
  isBlocked: (line: number) => boolean,
): number {
  const sign = Math.sign(distance);
  const edge = sign > 0 ? start + size - 1 : start;
  const last = tileOf(edge + distance);
  for (let line = tileOf(edge); line !== last; line += sign) {
    if (isBlocked(line + sign)) {
      return (sign > 0 ? (line + 1) * TILE - 1 : line * TILE) - edge;
    }
  }
  return distance;
}

/** Where a body ends a tick. Its speed along an axis is 0 if something stopped it there. */
export interface Slide extends Velocity {
  readonly x: number;
  readonly y: number;
  readonly hitWall: boolean;
  readonly hitFloorOrCeiling: boolean;
}

/** Moves a box across and then up or down, as far as the tiles allow. */
export function slide(rows: Rows, box: Box, { vx, vy }: Velocity, ignoresLedges = false): Slide {
  const { y, width, height } = box;
  const across = reach(box.x, width, vx, (column) =>
    isInWall(rows, { x: column * TILE, y, width: TILE, height }),
  );
  const moved = { x: box.x + across, y, width, height };
  const stops = vy > 0 && !ignoresLedges ? bears : isSolid;
  const down = reach(y, height, vy, (row) => rowHas(rows, row, moved, stops));
  return {
    x: moved.x,
    y: y + down,
    vx: times(vx, Number(across === vx)),
    vy: times(vy, Number(down === vy)),
    hitWall: across !== vx,
    hitFloorOrCeiling: down !== vy,
  };
}
