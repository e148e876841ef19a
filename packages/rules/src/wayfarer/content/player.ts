import type { ItemKind, KitId } from '../state/kinds.ts';

export const PLAYER = {
  gold: 20,
  fistDamage: 3,
  sight: 7,
  leastSight: 5,
  mostSight: 8,
  criticalChance: 10,
  criticalPercent: 150,
  /** More damage to an enemy that is not yet hunting. */
  ambushPercent: 50,
  mostResistance: 80,
  /** The share of maximum HP regained on each turn with no enemy hunting. */
  restPercent: 5,
  /** The share of each blow that stays as a wound, and the most of maximum HP that wounds take. */
  woundPercent: 25,
  mostWoundsPercent: 50,
  shrineHp: 4,
  templeHp: 10,
} as const;

export const TOWN = {
  stockSize: 7,
  /** Of the shop's price, for the item and again for each of its ranks. */
  sellPercent: 25,
  goldPerWound: 1,
  trainingHp: 5,
  /** The first training's price, and what each adds to the next. */
  trainingPrice: 50,
  trainingPriceRise: 25,
} as const;

export const TEMPLE_POINTS = 500;

export interface Kit {
  readonly name: string;
  readonly text: string;
  readonly hp: number;
  readonly loadouts: readonly (readonly ItemKind[])[];
}

export const KITS: Readonly<Record<KitId, Kit>> = {
  warden: {
    name: 'Warden',
    text: 'Sword, maul and mail up close; a sling and a hook for what keeps away.',
    hp: 50,
    loadouts: [
      ['sword', 'maul', 'salve', 'mail'],
      ['sword', 'sling', 'hook', 'salve', 'leather'],
    ],
  },
  ranger: {
    name: 'Ranger',
    text: 'Net and longbow from the shadows; a venom dagger for what gets close.',
    hp: 48,
    loadouts: [
      ['bow', 'net', 'salve', 'quiver', 'snarecharm', 'cloak'],
      ['dagger', 'net', 'salve', 'leather', 'snarecharm', 'fang'],
    ],
  },
  mage: {
    name: 'Mage',
    text: 'Oil and fire in one hand; water and lightning in the other.',
    hp: 46,
    loadouts: [
      ['staff', 'firewand', 'oil', 'salve', 'emberring', 'leather'],
      ['staff', 'sparkrod', 'waterskin', 'salve', 'stormring', 'leather'],
    ],
  },
};
