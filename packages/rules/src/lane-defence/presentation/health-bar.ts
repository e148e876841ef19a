import type { Colour, Image, Point, Sprite, Tile } from '@runelog/core';
import { recoloured } from '../../shared/presentation/image.ts';
import { BAR_CELLS } from '../content/sprites/marks.ts';
import type { Mob, Tower } from '../state.ts';
import { byHealthColour, healthColour } from './looks.ts';

export const FULL_BAR: Tile = { glyph: '━', ascii: '=', colour: 'green', image: BAR_CELLS.at(-1) };
const HALF_BAR: Tile = { glyph: '╸', ascii: '-', colour: 'green' };
const EMPTY_BAR: Tile = { glyph: '·', ascii: '.', colour: 'grey' };

const CELL_IMAGES = byHealthColour((green): Image[] =>
  BAR_CELLS.map((cell) => recoloured(cell, { green })),
);

function cellTile(quarters: number, colour: Colour): Tile {
  return quarters > 0 ? { ...(quarters > 2 ? FULL_BAR : HALF_BAR), colour } : EMPTY_BAR;
}

/** In half cells, or quarters on a canvas, rounded up so that the last point of health shows. */
export function healthBar({ id, hp, maxHp }: Mob | Tower, at: Point, width: number): Sprite[] {
  const total = Math.ceil((hp * width * 4) / maxHp);
  const colour = healthColour(hp, maxHp);
  return Array.from({ length: width }, (_, cell) => {
    const quarters = Math.max(0, Math.min(total - cell * 4, 4));
    const image = CELL_IMAGES[colour][quarters];
    return {
      ...cellTile(quarters, colour),
      image,
      x: at.x + cell,
      y: at.y,
      id: `${id} bar ${cell}`,
    };
  });
}
