// Art whose size the rules decide, so that it shows exactly where they do harm.

import type { Art, Colour } from '@runelog/core';
import { range } from '../../shared/numbers.ts';
import { widthOf } from '../../shared/presentation/art.ts';
import { type Box, PIXEL } from '../state/space.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A character of `colours`, or nothing where the pixel is clear. */
type InkAt = (x: number, y: number) => string | undefined;

const CLEAR = '.';
const MOST_KEPT = 400;
const kept = new Map<string, Art>();

/** A pixel's character is its ASCII form too. An odd height gains a clear row at the top. */
function drawn({ width, height }: Size, colours: Art['colours'], inkAt: InkAt): Art {
  const rows = range(height).map((y) => range(width).map((x) => inkAt(x, y) ?? CLEAR));
  const blank = range(width).map(() => CLEAR);
  const grid = height % 2 === 0 ? rows : [blank, ...rows];
  const ascii = range(grid.length / 2).map((row) =>
    range(width)
      .map((x) => [grid[row * 2]?.[x], grid[row * 2 + 1]?.[x]].find((ink) => ink !== CLEAR) ?? ' ')
      .join(''),
  );
  return { pixels: grid.map((row) => row.join('')), colours, ascii };
}

/** Makes a shape that fits a box, and draws each size and stage of it only once. */
function shape(
  name: string,
  colours: Art['colours'],
  inkOf: (size: Size, stage: number) => InkAt,
): (box: Box, stage?: number) => Art {
  return (box, stage = 0) => {
    const size = { width: Math.ceil(box.width / PIXEL), height: Math.ceil(box.height / PIXEL) };
    const key = `${name} ${size.width} ${size.height} ${stage}`;
    if (kept.size > MOST_KEPT) {
      kept.clear();
    }
    const art = kept.get(key) ?? drawn(size, colours, inkOf(size, stage));
    kept.set(key, art);
    return art;
  };
}

/** 0 in the middle and 1 at the edge, of the oval that fills a size. */
function radiusAt({ width, height }: Size, x: number, y: number): number {
  const across = Math.abs((2 * x + 1) / width - 1);
  const down = Math.abs((2 * y + 1) / height - 1);
  return Math.sqrt(across * across + down * down);
}

/** The sword's crescent, which thins with each stage. */
export const arc = shape('arc', { ')': 'cyan', '-': 'blue' }, ({ width, height }, stage) => {
  const thickness = Math.max(1, 3 - Math.floor(stage * 0.7));
  return (x, y) => {
    const fromMiddle = ((y + 0.5) / height - 0.6) / 0.62;
    const edge = Math.round((width - 1) * Math.sqrt(1 - fromMiddle * fromMiddle));
    const depth = edge - x;
    if (depth < 0 || depth >= thickness + (y < 2 ? 1 : 0) || y < stage - 1) {
      return undefined;
    }
    return depth < 1 ? ')' : '-';
  };
});

export const BLAST_STAGES = 4;

/** A blast's oval overflows its box, so that only the very corners are left clear. */
const BLAST_BULGE = 1.12;

const FIRE = { '@': 'white', '#': 'yellow', '*': 'orange', ':': 'red' } as const;

/** It fills its box at once, as its harm does, and then burns out from the middle. */
export const fireburst = shape('burst', FIRE, (size, stage) => (x, y) => {
  const radius = radiusAt(size, x, y) / BLAST_BULGE;
  const isSmoke = stage > 0 && (x + y + stage) % 2 === 0;
  if (radius > 1.05 || radius < stage * 0.28 || isSmoke) {
    return undefined;
  }
  return '@#*:'[Math.min(3, Math.floor(radius * 2.6 + stage / 2))];
});

export const bubble = shape('bubble', { o: 'cyan', '*': 'white' }, (size, stage) => (x, y) => {
  const isInside = (across: number, down: number): boolean =>
    radiusAt(size, x + across, y + down) <= 1;
  const isRim = !(isInside(1, 0) && isInside(-1, 0) && isInside(0, 1) && isInside(0, -1));
  const ink = (x + y + stage) % 4 === 0 ? '*' : 'o';
  return isInside(0, 0) && isRim ? ink : undefined;
});

/** A dashed outline, whose dashes march from one stage to the next. */
export const outline = shape('outline', { x: 'pink' }, ({ width, height }, stage) => (x, y) => {
  const edges = Number(x === 0 || x === width - 1) + Number(y === 0 || y === height - 1);
  return edges === 2 || (edges === 1 && (x + y + stage) % 3 !== 0) ? 'x' : undefined;
});

const SCATTER_STAGES = 5;

/** The art in pieces, `progress` of the way, from 0 to 1, to having flown apart and faded. */
export function scattered(art: Art, progress: number): Art {
  const stage = Math.min(SCATTER_STAGES - 1, Math.floor(progress * SCATTER_STAGES));
  const [width, height] = [widthOf(art), art.pixels.length];
  const size = { width: width + 2 * stage, height: height + stage };
  const pieces = drawn(size, art.colours, (x, y) => {
    const row = art.pixels[Math.floor((y * height) / size.height)];
    const isLeft = (x * 7 + y * 11 + x * y) % (1 + stage * stage) === 0;
    const ink = row?.[Math.floor((x * width) / size.width)] ?? CLEAR;
    return isLeft && ink in art.colours ? ink : undefined;
  });
  return stage === 0 ? art : { ...pieces, ascii: pieces.ascii.map(asSparks) };
}

function asSparks(row: string): string {
  return row.replace(/\S/g, '*');
}

/** A rectangle with clipped corners, one pixel thick. */
export function frameOf(size: Size, colour: Colour, isBold: boolean): Art {
  const [side, lid] = isBold ? ['#', '#'] : ['|', '-'];
  return drawn(size, { [side]: colour, [lid]: colour }, (x, y) => {
    const isSide = x === 0 || x === size.width - 1;
    const isLid = y === 0 || y === size.height - 1;
    const ink = isSide ? side : lid;
    return isSide === isLid ? undefined : ink;
  });
}
