import type { Art, Image } from '@runelog/core';
import { withFine } from '../../../../shared/presentation/art.ts';
import type { MobKind } from '../../../state.ts';
import { FINE_DESERT_MOBS } from './desert.ts';
import { FINE_ICE_MOBS } from './ice.ts';
import { FINE_LAVA_MOBS } from './lava.ts';

export { FINE_RAMPART, FINE_TOWERS } from './towers.ts';

export const FINE_MOBS: Readonly<Record<MobKind, Image>> = {
  ...FINE_ICE_MOBS,
  ...FINE_DESERT_MOBS,
  ...FINE_LAVA_MOBS,
};

/** With a black edge, so that the figures in a crowd stand apart. */
export function outlined(figure: Image): Image {
  const isInked = (x: number, y: number): boolean => (figure.pixels[y]?.[x] ?? '.') !== '.';
  const touchesInk = (x: number, y: number): boolean =>
    isInked(x - 1, y) || isInked(x + 1, y) || isInked(x, y - 1) || isInked(x, y + 1);
  const pixels = figure.pixels.map((row, y) =>
    row.replace(/\./g, (clear, x: number) => (touchesInk(x, y) ? 'k' : clear)),
  );
  return { ...figure, pixels };
}

/** Each kind's art, with the fine image that a canvas draws in its place. */
export function refined<Kind extends string>(
  coarse: Readonly<Record<Kind, Art>>,
  fineOf: (kind: Kind) => Image,
): Readonly<Record<Kind, Art>> {
  const kinds = Object.keys(coarse) as Kind[];
  const arts = kinds.map((kind) => [kind, withFine(coarse[kind], () => fineOf(kind))]);
  return Object.fromEntries(arts);
}
