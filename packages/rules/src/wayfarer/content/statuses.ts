import type { Colour } from '@runelog/core';
import type { ComboKind, Element, StatusKind } from '../state/kinds.ts';

export interface Status {
  readonly name: string;
  readonly text: string;
  readonly glyph: string;
  readonly colour: Colour;
  /** Dealt at the end of each turn, and once more for each world after the first. */
  readonly tick?: { readonly damage: number; readonly element: Element };
  /** Ended, and kept off, by this other status. */
  readonly quenchedBy?: StatusKind;
}

// biome-ignore format: a table reads best with one row a line
export const STATUSES: Readonly<Record<StatusKind, Status>> = {
  burning: { name: 'Burning', glyph: '^', colour: 'orange', text: 'Fire damage each turn, and no regeneration. Water puts it out.', tick: { damage: 2, element: 'fire' }, quenchedBy: 'wet' },
  poisoned: { name: 'Poisoned', glyph: '%', colour: 'green', text: 'Poison damage each turn.', tick: { damage: 1, element: 'poison' } },
  oiled: { name: 'Oiled', glyph: 'o', colour: 'brown', text: 'Fire does double damage and sets it alight.' },
  wet: { name: 'Wet', glyph: '~', colour: 'blue', text: 'Lightning does double damage, frost freezes, and fire does half.' },
  slowed: { name: 'Slowed', glyph: '-', colour: 'cyan', text: 'Each step takes two turns.' },
  stunned: { name: 'Stunned', glyph: '*', colour: 'yellow', text: 'Loses its turns, and takes half as much again from weapons.' },
  shielded: { name: 'Shielded', glyph: ')', colour: 'white', text: 'Takes a third of the damage.' },
};

export const SHIELDED_PERCENT = 33;

export interface Affliction {
  readonly status: StatusKind;
  readonly turns: number;
}

/** What an element does to a target that has a status. The first row that fits applies. */
export interface Combo {
  readonly kind: ComboKind;
  readonly name: string;
  readonly element: Element;
  readonly on: StatusKind;
  readonly damagePercent: number;
  /** The status that it needed ends. */
  readonly consumes?: true;
  readonly inflicts?: Affliction;
}

// biome-ignore format: a table reads best with one row a line
export const COMBOS: readonly Combo[] = [
  { kind: 'steam', name: 'Steam', element: 'fire', on: 'wet', damagePercent: 50, consumes: true },
  { kind: 'blaze', name: 'Blaze', element: 'fire', on: 'oiled', damagePercent: 200, consumes: true, inflicts: { status: 'burning', turns: 5 } },
  { kind: 'conduction', name: 'Conduction', element: 'lightning', on: 'wet', damagePercent: 200 },
  { kind: 'freeze', name: 'Freeze', element: 'frost', on: 'wet', damagePercent: 150, consumes: true, inflicts: { status: 'stunned', turns: 3 } },
  { kind: 'shatter', name: 'Shatter', element: 'physical', on: 'stunned', damagePercent: 150 },
];
