// The shades behind the named colours, for every front end.
import type { Colour } from '@runelog/core';

/** `ink` draws glyphs and pixels, `wash` lies faintly behind them, and `fill` strongly. */
export type Shade = 'ink' | 'wash' | 'fill';
export type Rgb = readonly [red: number, green: number, blue: number];

type Palette = Readonly<Record<Colour, readonly [ink: number, wash: number, fill: number]>>;

// Every value is one of xterm's 256 colours, so that each terminal shows the same.
const STANDARD: Palette = {
  text: [0xc6c6c6, 0x303030, 0x585858],
  white: [0xffffff, 0x444444, 0xffffff],
  grey: [0x8a8a8a, 0x303030, 0x585858],
  shadow: [0x626262, 0x1c1c1c, 0x444444],
  black: [0x000000, 0x000000, 0x000000],
  red: [0xff5f5f, 0x5f0000, 0xaf0000],
  orange: [0xffaf00, 0x875f00, 0xd75f00],
  yellow: [0xffff5f, 0x5f5f00, 0xaf8700],
  green: [0x87ff5f, 0x005f00, 0x008700],
  moss: [0x5f875f, 0x121212, 0x005f00],
  cyan: [0x5fffff, 0x005f5f, 0x008787],
  blue: [0x5fafff, 0x00005f, 0x005fd7],
  purple: [0xaf5fff, 0x5f005f, 0x8700af],
  pink: [0xff87ff, 0x87005f, 0xd70087],
  brown: [0x87875f, 0x1c1c1c, 0x875f00],
  sand: [0xd7af87, 0x3a3a3a, 0xaf875f],
};

/** Sets good against bad as blue against orange, and parts near hues by their lightness. */
const COLOUR_BLIND: Palette = {
  ...STANDARD,
  red: [0xff5f00, 0x5f0000, 0xd75f00],
  orange: [0xffaf5f, 0x875f00, 0x875f5f],
  yellow: [0xffff00, 0x5f5f00, 0xaf8700],
  green: [0x00d7ff, 0x00005f, 0x0087d7],
  moss: [0x5f8787, 0x121212, 0x005f5f],
  cyan: [0xd7ffff, 0x005f5f, 0x008787],
  blue: [0x5f5fff, 0x1c1c1c, 0x5f00af],
  purple: [0xaf5f87, 0x5f005f, 0x87005f],
  pink: [0xffafd7, 0x87005f, 0xd70087],
};

/** Each ink stands at 7:1 or more against black, and so does white against each fill. */
const HIGH_CONTRAST: Palette = {
  text: [0xffffff, 0x121212, 0x4e4e4e],
  white: [0xffffff, 0x121212, 0xffffff],
  grey: [0xd0d0d0, 0x1c1c1c, 0x4e4e4e],
  shadow: [0x9e9e9e, 0x000000, 0x444444],
  black: [0x000000, 0x000000, 0x000000],
  red: [0xff8787, 0x1c1c1c, 0xaf0000],
  orange: [0xffaf00, 0x1c1c1c, 0x870000],
  yellow: [0xffff00, 0x1c1c1c, 0x4e4e4e],
  green: [0x00ff00, 0x1c1c1c, 0x005f00],
  moss: [0x87d787, 0x000000, 0x005f00],
  cyan: [0x00ffff, 0x1c1c1c, 0x005f5f],
  blue: [0x87d7ff, 0x00005f, 0x0000d7],
  purple: [0xd7afff, 0x1c1c1c, 0x8700af],
  pink: [0xffafff, 0x1c1c1c, 0x87005f],
  brown: [0xd7af5f, 0x000000, 0x4e4e4e],
  sand: [0xffd7af, 0x121212, 0x4e4e4e],
};

const PALETTES = {
  standard: STANDARD,
  'colour-blind': COLOUR_BLIND,
  'high-contrast': HIGH_CONTRAST,
} as const;

export type PaletteName = keyof typeof PALETTES;

export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[];
export const COLOURS = Object.keys(STANDARD) as Colour[];

export interface Look {
  readonly palette: PaletteName;
  /** A percentage. */
  readonly brightness: number;
}

const SHADES: readonly Shade[] = ['ink', 'wash', 'fill'];

/** A name that is no colour's, as a game in plain JavaScript may give, is drawn as text. */
export function rgbOf(colour: Colour, shade: Shade, { palette, brightness }: Look): Rgb {
  const shades = PALETTES[palette][colour] ?? PALETTES[palette].text;
  const value = shades[SHADES.indexOf(shade)] ?? 0;
  const channel = (shift: number): number =>
    Math.min(255, Math.round((((value >> shift) & 255) * brightness) / 100));
  return [channel(16), channel(8), channel(0)];
}
