import type { Board, Point, Tile, TileField } from './scene.ts';

/** A board's tiles as a field, whichever way the game gave them. */
export function fieldOf({ tiles }: Board): TileField {
  if ('width' in tiles) {
    const { width, height } = tiles;
    const isInside = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
    return { width, height, at: (x, y) => (isInside(x, y) ? tiles.at(x, y) : undefined) };
  }
  return { width: tiles[0]?.length ?? 0, height: tiles.length, at: (x, y) => tiles[y]?.[x] };
}

/** A rectangle of tiles. */
export interface Region extends Point {
  readonly width: number;
  readonly height: number;
}

/** As much of the board as this size holds, around its focus. */
export function regionAround(board: Board, size: Omit<Region, keyof Point>): Region {
  const field = fieldOf(board);
  const [width, height] = [Math.min(size.width, field.width), Math.min(size.height, field.height)];
  const start = (focus: number, length: number, whole: number): number =>
    Math.max(0, Math.min(Math.round(focus - length / 2), whole - length));
  const x = start(board.focus.x, width, field.width);
  return { x, y: start(board.focus.y, height, field.height), width, height };
}

/** Rows from the top. */
export function tilesIn(board: Board, { x, y, width, height }: Region): (Tile | undefined)[][] {
  const field = fieldOf(board);
  return Array.from({ length: height }, (_row, down) =>
    Array.from({ length: width }, (_tile, across) => field.at(x + across, y + down)),
  );
}
