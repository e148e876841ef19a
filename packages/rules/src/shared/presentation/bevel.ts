import type { Art, Image } from '@runelog/core';
import { withFine } from './art.ts';

const CLEAR = '.';
const HOLLOW = 'k';
const STEPS = [0, 1, 2, 3];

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

/** The four rows that a pixel becomes. */
function blockOf(inkAt: InkAt, x: number, y: number): string[] {
  const ink = inkAt(x, y);
  if (ink === CLEAR || ink === HOLLOW) {
    return Array(STEPS.length).fill(ink.repeat(STEPS.length));
  }
  const below = inkAt(x, y + 1);
  const isOpenLeft = inkAt(x - 1, y) === CLEAR;
  const isOpenRight = inkAt(x + 1, y) === CLEAR;
  const strip = (body: string, isRim: boolean): string => {
    const openEnd = isRim ? CLEAR : shadeOf(ink);
    return (isRim && isOpenLeft ? CLEAR : body) + body + body + (isOpenRight ? openEnd : body);
  };
  const middle = strip(ink, false);
  const underside = strip(below === ink ? ink : shadeOf(ink), below === CLEAR);
  return [strip(ink, inkAt(x, y - 1) === CLEAR), middle, middle, underside];
}

function enlarged(art: Art): Image {
  const inkAt = inksOf(art);
  const pixels = art.pixels.flatMap((row, y) => {
    const blocks = [...row].map((_, x) => blockOf(inkAt, x, y));
    return STEPS.map((down) => blocks.map((block) => block[down]).join(''));
  });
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
