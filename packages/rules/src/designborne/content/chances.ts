import { ENEMIES } from './enemies.ts';
import { ITEMS } from './items.ts';
import { FOCUS, WEAPONS } from './player.ts';

type Chance = readonly [label: string, percent: number];

const enemyChances = Object.values(ENEMIES).flatMap(
  ({ hitPercent, spawnPercent, dropPercents }): Chance[] => [
    ['enemy-hit', hitPercent],
    ...Object.values(spawnPercent ?? {}).map((percent): Chance => ['spawn', percent]),
    ...Object.entries(dropPercents).map(([item, percent]): Chance => [`drop-${item}`, percent]),
  ],
);

const tradeChances = Object.entries(ITEMS).flatMap(([item, { buy, sell }]) =>
  [buy?.twist, sell?.twist].flatMap((twist): Chance[] =>
    twist ? [[`${item}-${twist.deal}`, twist.percent]] : [],
  ),
);

/** Every chance that the tables hold, under the label that the rules draw it with. */
export const CHANCES: readonly Chance[] = [
  ...[...Object.values(WEAPONS), FOCUS].map(({ hitPercent }): Chance => ['hit', hitPercent]),
  ...enemyChances,
  ...tradeChances,
];
