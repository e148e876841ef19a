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
