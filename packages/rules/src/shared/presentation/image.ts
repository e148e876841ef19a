import type { Colour, Image } from '@runelog/core';
import { INKS } from './art.ts';

/** The darker shade of each ink: its capital, where that is free. */
const SHADES: Readonly<Record<string, Colour>> = {
  W: 'white',
  T: 'text',
  h: 'grey',
  D: 'shadow',
  R: 'red',
  O: 'orange',
  Y: 'yellow',
  F: 'green',
  M: 'moss',
  C: 'cyan',
  N: 'blue',
  V: 'purple',
  Q: 'pink',
  U: 'brown',
  S: 'sand',
};

const COLOURS: Image['colours'] = { ...INKS, ...SHADES, k: 'black' };
const SHADED = Object.keys(SHADES).join('');

/** Each line is a row of pixels, in the inks of `art`, their shades and `k` for black. `.` is clear. */
export function image({ raw }: TemplateStringsArray): Image {
  return { pixels: raw.join('').trim().split(/\s+/), colours: COLOURS, shaded: SHADED };
}

/** The same image with some colours changed for others, in both shades. */
export function recoloured(original: Image, changes: Partial<Record<Colour, Colour>>): Image {
  const inks = Object.entries(original.colours).map(([ink, old]) => [ink, changes[old] ?? old]);
  return { ...original, colours: Object.fromEntries(inks) };
}

/** Out of the way of every ink, so that two images in one keep their own colours. */
function lowered(inks: string): string {
  return inks.replace(/[^.]/g, (ink) => String.fromCharCode(ink.charCodeAt(0) + 0x100));
}

/** One image, with `ground` showing wherever `top` is clear. `ground` may itself be such a one. */
export function laidOver(top: Image, ground: Image): Image {
  const below = Object.entries(ground.colours).map(([ink, colour]) => [lowered(ink), colour]);
  return {
    pixels: top.pixels.map((row, y) =>
      row.replace(/\./g, (clear, x: number) => lowered(ground.pixels[y]?.[x] ?? clear)),
    ),
    colours: { ...Object.fromEntries(below), ...top.colours },
    shaded: (top.shaded ?? '') + lowered(ground.shaded ?? ''),
  };
}

/** One of the variants, always the same for a cell, in no pattern that the eye picks out. */
export function scattered<Variant>(
  variants: readonly Variant[],
  x: number,
  y: number,
): Variant | undefined {
  const grain = Math.imul(x * 7919 + y * y * 104729 + x * y, 0x9e3779b1) >>> 20;
  return variants[grain % variants.length];
}
