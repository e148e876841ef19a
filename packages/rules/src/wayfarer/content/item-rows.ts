import type { Colour } from '@runelog/core';
import type { Element } from '../state/kinds.ts';
import type { Bonuses } from './bonuses.ts';
import type { Affliction } from './statuses.ts';

export const RARITIES = {
  common: { name: 'Common', colour: 'text', price: 30 },
  uncommon: { name: 'Uncommon', colour: 'green', price: 60 },
  rare: { name: 'Rare', colour: 'cyan', price: 110 },
  legendary: { name: 'Legendary', colour: 'orange', price: 200 },
} as const satisfies Record<string, { name: string; colour: Colour; price: number }>;

export type Rarity = keyof typeof RARITIES;

/**
 * `single`: the cell aimed at. `line`: every cell that way, out to the range. `cross`: the cell and
 * the four beside it. `burst`: the cell and the eight around it. `ring`: the eight around the user.
 * `self`: the user. `leap`: the user goes to the cell. `ring` and `self` are not aimed.
 */
export type Shape = 'single' | 'line' | 'cross' | 'burst' | 'ring' | 'self' | 'leap';

/** What using an item does. One that is not `ranged` counts as melee. */
export interface Action {
  readonly shape: Shape;
  readonly range: number;
  /** The turns to wait between uses. With none, it is a weapon that `attack` may choose. */
  readonly cooldown: number;
  readonly damage: number;
  readonly element: Element;
  readonly ranged?: true;
  readonly heal?: number;
  readonly inflicts?: Affliction;
  /** Cells away from the user, or toward the user if negative. */
  readonly push?: number;
  /** The user then runs along the line, as far as it is free. */
  readonly charges?: true;
  readonly ignoresArmour?: true;
  /** A heavy attack: an enemy announces it this many turns ahead. The player need not. */
  readonly warning?: number;
}

interface Named {
  readonly name: string;
  readonly rarity: Rarity;
  readonly glyph: string;
  readonly colour: Colour;
  readonly text: string;
}

export interface ItemRow extends Named {
  /** Only an active item has one. */
  readonly action?: Action;
  readonly bonuses: Bonuses;
}

export const PLAIN_BLOW: Action = {
  shape: 'single',
  range: 1,
  cooldown: 0,
  damage: 0,
  element: 'physical',
};

function named(name: string, rarity: Rarity, glyph: string, text: string): Named {
  return { name, rarity, glyph, colour: RARITIES[rarity].colour, text };
}

export function active(
  name: string,
  rarity: Rarity,
  glyph: string,
  text: string,
  action: Partial<Action>,
): ItemRow {
  return { ...named(name, rarity, glyph, text), action: { ...PLAIN_BLOW, ...action }, bonuses: {} };
}

export function passive(
  name: string,
  rarity: Rarity,
  glyph: string,
  text: string,
  bonuses: Bonuses,
): ItemRow {
  return { ...named(name, rarity, glyph, text), bonuses };
}
