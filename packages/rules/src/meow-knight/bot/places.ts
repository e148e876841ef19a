import { bears, tileAt, tileOf } from '../queries/terrain.ts';
import { type Box, bottomOf, middleX, ROOM_COLUMNS, TILE } from '../state/space.ts';
import type { State } from '../state.ts';

/** A tile that can be stood on, numbered along the rows. */
export type Place = number;

export function placeAt(column: number, row: number): Place {
  return row * ROOM_COLUMNS + column;
}

/** The tile under the knight's middle, or under its heel or toe if it overhangs an edge. */
export function placeOf({ knight, room }: State): Place {
  const row = tileOf(bottomOf(knight));
  const middle = tileOf(middleX(knight));
  if (bears(tileAt(room.rows, middle, row))) {
    return placeAt(middle, row);
  }
  const left = tileOf(knight.x);
  const column = bears(tileAt(room.rows, left, row)) ? left : tileOf(knight.x + knight.width - 1);
  return placeAt(column, row);
}

export function middleOfPlace(place: Place): number {
  return (place % ROOM_COLUMNS) * TILE + TILE / 2;
}

/** Where a body of this size stands in the middle of a place. */
export function standingAt(place: Place, { width, height }: Box): Box {
  const y = Math.floor(place / ROOM_COLUMNS) * TILE - height;
  return { x: middleOfPlace(place) - width / 2, y, width, height };
}
