import { ENEMIES } from './enemies.ts';
import { ITEMS } from './items.ts';
import { PLAYER } from './player.ts';

type Chance = readonly [label: string, percent: number];

const dropPercents = new Set(Object.values(ENEMIES).flatMap(({ gear }) => Object.values(gear)));
const criticalBonuses = new Set(Object.values(ITEMS).map(({ bonuses }) => bonuses.critical ?? 0));

/** Every chance that the tables hold, under the label that the rules draw it with. */
export const CHANCES: readonly Chance[] = [
  ...[...criticalBonuses].map((bonus): Chance => ['critical', PLAYER.criticalChance + bonus]),
  ...[...dropPercents]
    .filter((percent) => percent < 100)
    .map((percent): Chance => ['drop', percent]),
];
