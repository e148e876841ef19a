// The board's tiles: blank in a terminal, and on a canvas a landscape at dusk or by night.

import type { Colour, Image, Point, Tile } from '@runelog/core';
import { range } from '../../shared/numbers.ts';
import { recoloured } from '../../shared/presentation/image.ts';
import { type Mosaic, mosaic } from '../../shared/presentation/mosaic.ts';
import { remembering } from '../../shared/remembering.ts';
import { MOON, PINE, RUIN, TRACK } from '../content/sprites/scenery.ts';
import type { State } from '../state.ts';
import { BOARD, DIVIDER_ROW } from './layout.ts';

/** In the pixels of images. */
const WIDTH = BOARD.columns * 4;
const HEIGHT = BOARD.rows * 8;
const HORIZON = 42;
const TRACK_TOP = DIVIDER_ROW * 8;
const FEET = (BOARD.rows - 2) * 8;

/** For each battle of the gauntlet. */
const DUSKS: readonly Colour[] = ['blue', 'cyan', 'purple', 'pink', 'red'];

type Landmark = Point & { readonly image: Image };

const LANDMARKS: readonly Landmark[] = [
  { x: 222, y: 4, image: MOON },
  { x: 8, y: 22, image: RUIN },
  ...[1, 38, 47, 92, 141, 186, 196, 229].map((x) => ({ x, y: 30 + (x % 3), image: PINE })),
];

/** The order in which the pixels of a square are inked as it grows lighter. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

function isDithered(x: number, y: number, sixteenths: number): boolean {
  return (DITHER[(y % 4) * 4 + (x % 4)] ?? 0) < sixteenths;
}

function isScattered(x: number, y: number, gap: number): boolean {
  return (x * x * 7 + x * y * 13 + y * y * 29 + x * 3) % gap === 1;
}

function ridgeAt(x: number): number {
  const zigzag = (period: number): number => Math.abs((x % period) - period / 2);
  return Math.floor(14 + zigzag(74) / 3 + zigzag(26) / 3);
}

function skyInk(x: number, y: number, isNight: boolean): string {
  if (!isNight && isDithered(x, y, (y - 7) / 3)) {
    return 'N';
  }
  return isScattered(x, y, 151) ? 'T' : '.';
}

function landInk(x: number, y: number): string {
  if (y < HORIZON) {
    const depth = y - ridgeAt(x);
    return depth === 0 || isDithered(x, y, 7 - depth / 2) ? 'D' : '.';
  }
  const isTuft = y < FEET && (isScattered(x, y, 61) || isScattered(x, y + 1, 61));
  const isGrass = isTuft || isDithered(x, y, 8 - (y - HORIZON));
  return TRACK.pixels[y - TRACK_TOP]?.[x % 32] ?? (isGrass ? 'M' : '.');
}

function grid<Cell>(width: number, height: number, at: (x: number, y: number) => Cell): Cell[][] {
  return range(height).map((y) => range(width).map((x) => at(x, y)));
}

function inkAt(x: number, y: number, isNight: boolean): string {
  const inkOf = (mark: Landmark): string => mark.image.pixels[y - mark.y]?.[x - mark.x] ?? '.';
  const landmark = LANDMARKS.findLast((mark) => x >= mark.x && y >= mark.y && inkOf(mark) !== '.');
  if (landmark) {
    return inkOf(landmark);
  }
  return y < ridgeAt(x) ? skyInk(x, y, isNight) : landInk(x, y);
}

const drawing = remembering((isNight: boolean): Image => {
  const inks = grid(WIDTH, HEIGHT, (x, y) => inkAt(x, y, isNight));
  return { ...MOON, pixels: inks.map((row) => row.join('')) };
});

const landscape = remembering(
  (sky: Colour): Mosaic => mosaic(recoloured(drawing(sky === 'black'), { blue: sky })),
);

const BLANK: Tile = { glyph: ' ', colour: 'text' };
const DIVIDER: Tile = { glyph: '─', ascii: '-', colour: 'shadow' };

/** The landscape is drawn when an image is first read, which a terminal never does. */
const tilesUnder = remembering((sky: Colour): Tile[][] =>
  grid(BOARD.columns, BOARD.rows, (x, y) => ({
    ...(y === DIVIDER_ROW ? DIVIDER : BLANK),
    get image(): Image {
      return landscape(sky)(x, y);
    },
  })),
);

function tilesFor({ phase, battlesWon, battles }: State): Tile[][] {
  const isInCamp = phase === 'mustering' || phase === 'resting';
  const sky = isInCamp ? 'black' : (DUSKS[Math.min(battlesWon, battles - 1)] ?? 'red');
  return tilesUnder(sky);
}

const BLANK_ROW = Array.from({ length: BOARD.columns }, () => BLANK);

/** The weapons' figures are easier to read with nothing behind them. */
export function backdrop(state: State, showsInventory: boolean): Tile[][] {
  return tilesFor(state).map((row, y) => (showsInventory && y < DIVIDER_ROW ? BLANK_ROW : row));
}
