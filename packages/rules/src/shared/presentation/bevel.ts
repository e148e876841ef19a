import type { Art, Image } from '@runelog/core';
import { withFine } from './art.ts';

const CLEAR = '.';
const HOLLOW = 'k';
const LAST = 3;
const STEPS = [0, 1, 2, LAST];

/** Far enough along that no art uses the character. */
const shadeOf = (ink: string): string => String.fromCharCode(ink.charCodeAt(0) + 0x100);

type InkAt = (x: number, y: number) => string;

/** A gap with ink on all four sides, such as an eye, is black, so that no scenery shows in it. */
function inksOf({ pixels, colours }: Image): InkAt {
  const drawn = (x: number, y: number): string | undefined => {
    const ink = pixels[y]?.[x] ?? CLEAR;
    return colours[ink] && ink;
  };
  const isGap = (x: number, y: number): unknown =>
    drawn(x - 1, y) && drawn(x + 1, y) && drawn(x, y - 1) && drawn(x, y + 1);
  return (x, y) => drawn(x, y) ?? (isGap(x, y) ? HOLLOW : CLEAR);
}

/** One of the four rows that a pixel becomes. */
function strip(inkAt: InkAt, x: number, y: number, down: number): string {
  const ink = inkAt(x, y);
  if (ink === CLEAR || ink === HOLLOW) {
    return ink.repeat(STEPS.length);
  }
  const isOpen = (dx: number, dy: number): boolean => inkAt(x + dx, y + dy) === CLEAR;
  const isRim = (down === 0 && isOpen(0, -1)) || (down === LAST && isOpen(0, 1));
  const isUnderside = down === LAST && inkAt(x, y + 1) !== ink;
  return STEPS.map((across) => {
    const isSide = (across === 0 && isOpen(-1, 0)) || (across === LAST && isOpen(1, 0));
    if (isRim && isSide) {
      return CLEAR;
    }
    return isUnderside || (isSide && across === LAST) ? shadeOf(ink) : ink;
  }).join('');
}

function enlarged(art: Art): Image {
  const inkAt = inksOf(art);
  const pixels = art.pixels.flatMap((row, y) =>
    STEPS.map((down) => [...row].map((_, x) => strip(inkAt, x, y, down)).join('')),
  );
  const shades = Object.entries(art.colours).map(([ink, colour]) => [shadeOf(ink), colour]);
  return {
    pixels,
    colours: { ...art.colours, ...Object.fromEntries(shades), [HOLLOW]: 'black' },
    shaded: shades.map(([shade]) => shade).join(''),
  };
}

const made = new WeakMap<Art, Art>();

/** The art with rounded corners and shaded edges on a canvas. */
export function bevelled(art: Art): Art {
  const result = made.get(art) ?? withFine(art, () => enlarged(art));
  made.set(art, result);
  return result;
}
