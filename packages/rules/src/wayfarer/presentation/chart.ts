// The world at a small scale. It reads a fixed number of cells, whatever the world's size.
import type { Art, Colour, Point } from '@runelog/core';
import type { Landmark } from '../../shared/presentation/travel.ts';
import type { Terrain } from '../content/terrain.ts';
import { isRemembered, terrainAt } from '../queries.ts';
import type { State, World } from '../state.ts';
import { PIXEL_COLOURS, terrainIcon } from './looks.ts';

/** A canvas shades the land, so that what is marked on it stands out. */
const TERRAIN_SYMBOLS = Object.keys(PIXEL_COLOURS).join('');

/** In tiles, each two pixels high. */
export interface Scale {
  readonly width: number;
  readonly height: number;
}

/** The cell in the middle of one of a chart's tiles, or of a pixel if given twice the height. */
export function cellUnder(world: World, scale: Scale, { x, y }: Point): Point {
  return {
    x: Math.floor(((x + 0.5) * world.width) / scale.width),
    y: Math.floor(((y + 0.5) * world.height) / scale.height),
  };
}

export function tileOver(world: World, scale: Scale, { x, y }: Point): Point {
  return {
    x: Math.floor(((x + 0.5) * scale.width) / world.width),
    y: Math.floor(((y + 0.5) * scale.height) / world.height),
  };
}

function sampled(state: State, scale: Scale, draw: (terrain: Terrain) => string): string[][] {
  return Array.from({ length: scale.height }, (_row, y) =>
    Array.from({ length: scale.width }, (_cell, x) => {
      const cell = cellUnder(state.world, scale, { x, y });
      return isRemembered(state, cell) ? draw(terrainAt(state, cell)) : ' ';
    }),
  );
}

function glyphOf(terrain: Terrain): string {
  const { glyph, ascii } = terrainIcon(terrain);
  return ascii ?? glyph;
}

/** What has been seen, with a dot for each of up to ten `marks`. Later ones cover earlier ones. */
export function chartOf(state: State, scale: Scale, marks: readonly Landmark[] = []): Art {
  const fine = { width: scale.width, height: scale.height * 2 };
  const pixels = sampled(state, fine, ({ symbol }) => symbol);
  const ascii = sampled(state, scale, glyphOf);
  const colours: Record<string, Colour> = { ...PIXEL_COLOURS };
  for (const [index, mark] of marks.entries()) {
    const { x, y } = tileOver(state.world, fine, mark);
    colours[index] = mark.icon.colour;
    pixels[y]?.splice(x, 1, `${index}`);
    ascii[Math.floor(y / 2)]?.splice(x, 1, mark.icon.ascii ?? mark.icon.glyph);
  }
  const joined = (rows: string[][]): string[] => rows.map((row) => row.join(''));
  return { pixels: joined(pixels), ascii: joined(ascii), colours, shaded: TERRAIN_SYMBOLS };
}
