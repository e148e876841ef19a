import { PIXEL } from '../state/space.ts';
import type { CurseId, ItemId, WareId } from '../state/tower.ts';
import { CURSE_PERCENTS, UPGRADE_GAINS } from './boons.ts';

export const STARTING_GOLD = 40;
export const FEE = { base: 10, perDefeat: 10 } as const;
export const CURE_PRICE = 30;
export const MOST_SLOTS = 3;
export const MOST_LEVELS = 5;

export const ITEMS = {
  fish: { hp: 30 },
  feast: { hp: 80 },
  milk: { mp: 50 },
  bomb: { damage: 60, radius: 12 * PIXEL },
} as const satisfies Record<ItemId, unknown>;

export interface Ware {
  readonly name: string;
  readonly description: string;
  readonly price: number;
  /** What each one already bought adds to the price. */
  readonly priceRise?: number;
}

export const WARES: Readonly<Record<WareId, Ware>> = {
  vigour: { name: 'Vigour', description: `+${UPGRADE_GAINS.vigour} HP`, price: 30, priceRise: 15 },
  sword: {
    name: 'Sword',
    description: `+${UPGRADE_GAINS.sword} damage`,
    price: 30,
    priceRise: 20,
  },
  spirit: { name: 'Spirit', description: `+${UPGRADE_GAINS.spirit} MP`, price: 20, priceRise: 10 },
  armour: {
    name: 'Armour',
    description: `${UPGRADE_GAINS.armour}% less damage taken`,
    price: 30,
    priceRise: 15,
  },
  fish: { name: 'Fish', description: `Heals ${ITEMS.fish.hp} HP`, price: 15 },
  feast: { name: 'Feast', description: `Heals ${ITEMS.feast.hp} HP`, price: 35 },
  milk: { name: 'Milk', description: `Restores ${ITEMS.milk.mp} MP`, price: 10 },
  bomb: { name: 'Bomb', description: `${ITEMS.bomb.damage} damage all around you`, price: 20 },
  slot: { name: 'Slot', description: 'Carry one more item', price: 40, priceRise: 40 },
};

const loss = (curse: CurseId): string => `${100 - CURSE_PERCENTS[curse]}%`;

export const CURSES: Readonly<Record<CurseId, { name: string; description: string }>> = {
  frail: { name: 'Frail', description: `${loss('frail')} less HP` },
  blunt: { name: 'Blunt', description: `${loss('blunt')} less damage` },
  drained: { name: 'Drained', description: `${loss('drained')} less MP` },
  sluggish: { name: 'Sluggish', description: `Run ${loss('sluggish')} slower` },
  heavy: { name: 'Heavy', description: 'Lower jumps' },
  poor: { name: 'Poor', description: `Find ${loss('poor')} less gold` },
};
