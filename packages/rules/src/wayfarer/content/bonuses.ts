import type { Element, StatusKind } from '../state/kinds.ts';

interface BonusRow {
  readonly label: string;
  readonly unit: '%' | '';
  /** An item's rank does not raise it. */
  readonly fixed?: true;
}

/** The numbers that passive items and enemies' natures add to. More is always better. */
export const BONUSES = {
  armour: { label: 'Armour', unit: '' },
  melee: { label: 'Melee damage', unit: '%' },
  ranged: { label: 'Ranged damage', unit: '%' },
  fire: { label: 'Fire damage', unit: '%' },
  frost: { label: 'Frost damage', unit: '%' },
  lightning: { label: 'Lightning damage', unit: '%' },
  versusSlowed: { label: 'Damage to slowed', unit: '%' },
  versusBurning: { label: 'Damage to burning', unit: '%' },
  versusPoisoned: { label: 'Damage to poisoned', unit: '%' },
  resistPhysical: { label: 'Resist weapons', unit: '%', fixed: true },
  resistFire: { label: 'Resist fire', unit: '%' },
  resistFrost: { label: 'Resist frost', unit: '%' },
  resistLightning: { label: 'Resist lightning', unit: '%' },
  resistPoison: { label: 'Resist poison', unit: '%' },
  critical: { label: 'Critical chance', unit: '%', fixed: true },
  haste: { label: 'Shorter cooldowns', unit: '%', fixed: true },
  leech: { label: 'Melee damage healed', unit: '%' },
  thorns: { label: 'Thorns', unit: '' },
  sight: { label: 'Sight', unit: '', fixed: true },
  stealth: { label: 'Stealth', unit: '', fixed: true },
  surefoot: { label: 'Sure footing', unit: '', fixed: true },
} as const satisfies Record<string, BonusRow>;

export type Bonus = keyof typeof BONUSES;
export type Bonuses = Readonly<Partial<Record<Bonus, number>>>;

export const BONUS_NAMES = Object.keys(BONUSES) as Bonus[];

export const RESISTANCE_TO: Readonly<Record<Element, Bonus>> = {
  physical: 'resistPhysical',
  fire: 'resistFire',
  frost: 'resistFrost',
  lightning: 'resistLightning',
  poison: 'resistPoison',
};

export const POWER_OF: Readonly<Partial<Record<Element, Bonus>>> = {
  fire: 'fire',
  frost: 'frost',
  lightning: 'lightning',
};

export const BONUSES_AGAINST: readonly (readonly [StatusKind, Bonus])[] = [
  ['slowed', 'versusSlowed'],
  ['burning', 'versusBurning'],
  ['poisoned', 'versusPoisoned'],
];
