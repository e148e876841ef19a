import type { ClassId, HeroId, SpellId, WeaponId } from '../state.ts';
import type { WeaponType } from './weapons.ts';

export interface HeroClass {
  readonly name: string;
  readonly hp: number;
  readonly defence: number;
  readonly mana: number;
  readonly equips: readonly WeaponType[];
  readonly spells: readonly SpellId[];
  /** A recruit is handed this, if it is free. */
  readonly favours: WeaponId;
}

export const CLASSES: Readonly<Record<ClassId, HeroClass>> = {
  knight: {
    name: 'Knight',
    hp: 150,
    defence: 12,
    mana: 0,
    equips: ['sword', 'axe', 'knife'],
    spells: [],
    favours: 'claymore',
  },
  engineer: {
    name: 'Engineer',
    hp: 180,
    defence: 7,
    mana: 0,
    equips: ['axe', 'bow'],
    spells: [],
    favours: 'hatchet',
  },
  thief: {
    name: 'Thief',
    hp: 130,
    defence: 10,
    mana: 0,
    equips: ['sword', 'bow', 'knife'],
    spells: [],
    favours: 'shortbow',
  },
  'black-mage': {
    name: 'Black Mage',
    hp: 110,
    defence: 6,
    mana: 105,
    equips: ['knife', 'staff'],
    spells: ['thunder', 'fire'],
    favours: 'sceptre',
  },
  'white-mage': {
    name: 'White Mage',
    hp: 120,
    defence: 8,
    mana: 130,
    equips: ['staff'],
    spells: ['cure', 'poison', 'paralysis'],
    favours: 'crook',
  },
};

export const DEFAULT_PARTY: Readonly<Record<HeroId, ClassId>> = {
  hero1: 'knight',
  hero2: 'thief',
  hero3: 'black-mage',
  hero4: 'white-mage',
};
