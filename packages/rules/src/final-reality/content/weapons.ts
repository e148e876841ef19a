import type { Arms } from '../state.ts';

export type WeaponType = 'knife' | 'sword' | 'axe' | 'bow' | 'staff';

export interface Weapon {
  /** Bare hands have none. */
  readonly type?: WeaponType;
  readonly attack: number;
  readonly weight: number;
  /** The strength of the spells that are cast with it. */
  readonly magic?: number;
  /** Found in the gauntlet. The party starts with all the others. */
  readonly isLoot?: boolean;
}

// Light weapons deal the most over time to the unarmoured, and heavy ones to the armoured.
export const WEAPONS: Readonly<Record<Arms, Weapon>> = {
  hands: { attack: 1, weight: 10 },

  dirk: { type: 'knife', attack: 21, weight: 7 },
  kris: { type: 'knife', attack: 26, weight: 9 },
  stiletto: { type: 'knife', attack: 27, weight: 6, isLoot: true },

  sabre: { type: 'sword', attack: 34, weight: 12 },
  claymore: { type: 'sword', attack: 51, weight: 20 },
  moonblade: { type: 'sword', attack: 48, weight: 13, isLoot: true },
  flamberge: { type: 'sword', attack: 72, weight: 21, isLoot: true },

  hatchet: { type: 'axe', attack: 39, weight: 14 },
  greataxe: { type: 'axe', attack: 70, weight: 28 },
  tomahawk: { type: 'axe', attack: 42, weight: 11, isLoot: true },
  earthsplit: { type: 'axe', attack: 99, weight: 30, isLoot: true },

  shortbow: { type: 'bow', attack: 30, weight: 10 },
  arbalest: { type: 'bow', attack: 61, weight: 24 },
  stormbow: { type: 'bow', attack: 54, weight: 15, isLoot: true },

  wand: { type: 'staff', attack: 12, weight: 10, magic: 27 },
  crook: { type: 'staff', attack: 24, weight: 14, magic: 33 },
  sceptre: { type: 'staff', attack: 16, weight: 17, magic: 42 },
  runestaff: { type: 'staff', attack: 18, weight: 24, magic: 54 },
  willow: { type: 'staff', attack: 20, weight: 9, magic: 39, isLoot: true },
  starstaff: { type: 'staff', attack: 22, weight: 18, magic: 66, isLoot: true },
};
