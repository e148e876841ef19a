// Sprites and pictures as one kind of thing, measured in device pixels.
import {
  artOf,
  type Board,
  type Colour,
  fieldOf,
  type Image,
  type Picture,
  type Point,
  type Sprite,
  type Tile,
} from '@runelog/core';
import type { Easel } from './frame.ts';
import { type Extent, pixelOf } from './layout.ts';
import { sizeOf } from './raster.ts';
import type { Bitmap } from './surface.ts';

export interface Figure extends Point, Extent {
  readonly id?: string;
  readonly bitmap?: Bitmap;
  /** What the bitmap was made from, unless that was a glyph. */
  readonly image?: Image;
  readonly background?: Colour;
}

function spriteFigure(sprite: Sprite, under: Tile | undefined, { layout, paints }: Easel): Figure {
  const image = layout.isFine ? sprite.image : undefined;
  const isOnGlyph = under && under.glyph !== ' ' && !under.pixels && !under.image;
  // One letter cannot be read on top of another.
  const cover = !image && isOnGlyph ? (under.background ?? 'black') : undefined;
  // Black sets a letter off from the ground, which an image has no need of.
  const own = image && sprite.background === 'black' ? undefined : sprite.background;
  return {
    ...pixelOf(sprite, layout),
    ...layout.cell,
    id: sprite.id,
    bitmap: paints.tile(sprite, layout),
    image,
    background: own ?? cover,
  };
}

function pictureFigure(picture: Picture, { layout, paints }: Easel): Figure {
  const art = artOf(picture);
  const fine = layout.isFine ? art.fine : undefined;
  const image = fine ?? art;
  const bitmap = paints.image(image, picture);
  const { width, height } = sizeOf(image);
  const dots = fine ? 4 : 1;
  return {
    ...pixelOf(picture, layout),
    width: (width * layout.cell.width) / dots,
    height: (height * layout.cell.height) / dots / 2,
    id: picture.id,
    bitmap,
    image,
  };
}

/** From the lowest to the topmost. */
export function figuresOf(board: Board, easel: Easel): Figure[] {
  const field = fieldOf(board);
  const under = ({ x, y }: Point): Tile | undefined => field.at(Math.round(x), Math.round(y));
  return [
    ...board.sprites.map((sprite) => spriteFigure(sprite, under(sprite), easel)),
    ...(board.pictures ?? []).map((picture) => pictureFigure(picture, easel)),
  ];
}

/** How far a point is outside a figure. */
export function gapTo({ x, y, width, height }: Figure, point: Point): number {
  return Math.hypot(
    Math.max(0, x - point.x, point.x - x - width),
    Math.max(0, y - point.y, point.y - y - height),
  );
}
