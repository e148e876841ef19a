import type { CommandOf } from '@runelog/core';
import { DIRECTIONS } from '../shared/grid.ts';
import type { RulingOn } from '../shared/rulings.ts';
import type { Step } from './events.ts';
import { ACTIVE_KINDS, ITEM_KINDS } from './state/kinds.ts';

export const commands = {
  /** Whatever lies on the new cell is picked up. */
  move: [DIRECTIONS],
  wait: [],
  /** With the loadout's weapon that would hurt that neighbour most, or with bare hands. */
  attack: [DIRECTIONS],
  /** Aimed so many cells east and south of the player; `0 0` for an item that is not aimed. */
  use: [ACTIVE_KINDS, 'integer', 'integer'],
  /** Loadouts are numbered from 1. */
  switch: ['integer'],
  equip: [ITEM_KINDS, 'integer'],
  unequip: [ITEM_KINDS, 'integer'],
  buy: [ITEM_KINDS],
  sell: [ITEM_KINDS],
  heal: [],
  train: [],
  /** At the altar of a temple that is won: on to the next world. */
  depart: [],
} as const;

export type Command = CommandOf<typeof commands>;

export type Ruling = RulingOn<Step>;
