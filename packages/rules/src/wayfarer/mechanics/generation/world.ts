import type { BotDice, Point } from '@runelog/core';
import { SIZES, themeAt } from '../../content/worlds.ts';
import type { SizeId } from '../../state/kinds.ts';
import type { World } from '../../state.ts';
import { pickOne } from './land.ts';
import { createLandscape } from './landscape.ts';
import { type Population, peopleLand } from './peopling.ts';
import { settleLand } from './settling.ts';
import { boxOf, cellMarked } from './sites.ts';

export interface Generated extends Population {
  readonly world: World;
  readonly arrival: Point;
}

/** A pure function of the dice. */
export function generateWorld(dice: BotDice, sizeId: SizeId, depth: number): Generated {
  const [size, theme] = [SIZES[sizeId], themeAt(depth)];
  const landscape = createLandscape(dice, size, theme);
  const settlement = settleLand(landscape, dice, size, theme);
  const { town, temple, lairs } = settlement;
  const { land } = landscape;
  const world: World = {
    depth,
    theme: theme.id,
    name: theme.names.map((parts) => pickOne(dice, parts)).join(''),
    width: size.width,
    height: size.height,
    terrain: land.rows(),
    town: {
      ...boxOf(town),
      name: pickOne(dice, theme.towns),
      shop: cellMarked(town, '$'),
      healer: cellMarked(town, '!'),
    },
    temple: { ...boxOf(temple), altar: cellMarked(temple, '&') },
    lairs: lairs.map((lair) => ({ kind: lair.kind, ...cellMarked(lair, 'L') })),
  };
  const population = peopleLand(land, dice, settlement, { size, theme, depth });
  return { world, arrival: cellMarked(town, '@'), ...population };
}
