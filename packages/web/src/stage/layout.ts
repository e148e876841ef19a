// How large a board is drawn. Every length here is a whole number of device pixels.
import { type Board, fieldOf, type Point } from '@runelog/core';
import { clamp } from '@runelog/player';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** The space that a board may take, and the device pixels in a CSS pixel. */
export interface Room extends Extent {
  readonly ratio: number;
}

/** Its own size is that of the canvas. */
export interface Layout extends Extent {
  readonly cell: Extent;
  /** The side of the smallest pixel of art. */
  readonly dot: number;
  /** False where cells are too small for `Art.fine` and `Tile.image`, or the board has none. */
  readonly isFine: boolean;
}

const SQUARE_DOTS = 12;
const NARROW_DOTS = 4;
const FEWEST_SQUARES_IN_SIGHT = 11;
/** The least and the most, in CSS pixels. */
const SQUARE_DOT_SIZES = [3, 4] as const;
const NARROW_CELL_WIDTHS = [10, 40] as const;

/** A field may be huge, so it is judged by the tile in focus. */
export function hasFineArt(board: Board): boolean {
  const { tiles, sprites, pictures = [], focus } = board;
  const inFocus = fieldOf(board).at(Math.round(focus.x), Math.round(focus.y));
  return (
    pictures.some(({ art }) => art.fine) ||
    sprites.some(({ image }) => image) ||
    ('width' in tiles ? [[inFocus]] : tiles).some((row) => row.some((tile) => tile?.image))
  );
}

type Scale = Omit<Layout, keyof Extent>;

function squareScale({ isWhole }: Board, field: Extent, { width, height, ratio }: Room): Scale {
  const [least, most] = SQUARE_DOT_SIZES;
  const fitting = Math.min(width / field.width, height / field.height);
  const roomy = Math.min(width, height) / FEWEST_SQUARES_IN_SIGHT / SQUARE_DOTS;
  const smallest = isWhole ? 0 : Math.min(Math.round(least * ratio), roomy);
  const dot = Math.floor(clamp(fitting / SQUARE_DOTS, smallest, most * ratio));
  const side = dot * SQUARE_DOTS || Math.max(1, Math.floor(fitting));
  return { cell: { width: side, height: side }, dot: dot || 1, isFine: dot > 0 };
}

function narrowScale({ isWhole }: Board, field: Extent, room: Room, wantsFine: boolean): Scale {
  const [least, most] = NARROW_CELL_WIDTHS;
  const fitting = Math.min(room.width / field.width, room.height / field.height / 2);
  const widest = Math.floor(clamp(fitting, isWhole ? 1 : least * room.ratio, most * room.ratio));
  // Fine art at its smallest would shrink the labels past reading.
  const isFine = wantsFine && widest >= NARROW_DOTS * 2;
  const dot = Math.max(1, Math.floor(widest / NARROW_DOTS));
  const width = isFine ? dot * NARROW_DOTS : widest;
  return { cell: { width, height: width * 2 }, dot, isFine };
}

export function layoutOf(board: Board, room: Room, wantsFine: boolean): Layout {
  const field = fieldOf(board);
  const scale = (board.isSquare ? squareScale : narrowScale)(board, field, room, wantsFine);
  return {
    ...scale,
    width: clamp(field.width * scale.cell.width, 1, room.width),
    height: clamp(field.height * scale.cell.height, 1, room.height),
  };
}

/** From tiles to device pixels. */
export function pixelOf({ x, y }: Point, { cell }: Layout): Point {
  return { x: Math.round(x * cell.width), y: Math.round(y * cell.height) };
}

export function middleOf({ x, y }: Point, layout: Layout): Point {
  return pixelOf({ x: x + 0.5, y: y + 0.5 }, layout);
}

/** The top left corner of what is in sight around this focus. */
export function cameraOn(focus: Point, field: Extent, layout: Layout): Point {
  const { x, y } = middleOf(focus, layout);
  const { cell, width, height } = layout;
  return {
    x: Math.max(0, Math.min(x - (width >> 1), field.width * cell.width - width)),
    y: Math.max(0, Math.min(y - (height >> 1), field.height * cell.height - height)),
  };
}
