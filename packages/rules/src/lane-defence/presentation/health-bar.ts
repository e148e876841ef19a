import type { Colour, Point, Sprite, Tile } from '@runelog/core';
import { recoloured } from '../../shared/presentation/image.ts';
import { BAR_CELLS } from '../content/sprites/marks.ts';
import type { Mob, Tower } from '../state.ts';
import { byHealthColour, healthColour } from './looks.ts';

export const FULL_BAR: Tile = { glyph: '━', ascii: '=', colour: 'green', image: BAR_CELLS.at(-1) };
const HALF_BAR: Tile = { glyph: '╸', ascii: '-', colour: 'green' };
const EMPTY_BAR: Tile = { glyph: '·', ascii: '.', colour: 'grey' };

function cellTile(quarters: number, colour: Colour): Tile {
  return quarters > 0 ? { ...(quarters > 2 ? FULL_BAR : HALF_BAR), colour } : EMPTY_BAR;
}

const CELLS = byHealthColour((green): Tile[] =>
  BAR_CELLS.map((cell, quarters) => ({
    ...cellTile(quarters, green),
    image: recoloured(cell, { green }),
  })),
);

/** In half cells, or quarters on a canvas, rounded up so that the last point of health shows. */
export function healthBar({ id, hp, maxHp }: Mob | Tower, at: Point, width: number): Sprite[] {
  const total = Math.ceil((hp * width * 4) / maxHp);
  const cells = CELLS[healthColour(hp, maxHp)];
  return Array.from({ length: width }, (_, cell) => {
    const tile = cells[Math.min(total - cell * 4, 4)] ?? (cells[0] as Tile);
    return { id: `${id} bar ${cell}`, x: at.x + cell, y: at.y, ...tile };
  });
}
