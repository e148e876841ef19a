import type { CommandOf } from '@runelog/core';
import { DIRECTIONS } from '../shared/grid.ts';
import type { RulingOn } from '../shared/rulings.ts';
import type { Step } from './events.ts';
import { ITEM_KINDS, WEAPON_KINDS } from './state.ts';

const DIRECTIONS_OR_HERE = [...DIRECTIONS, 'here'] as const;

export const commands = {
  move: [DIRECTIONS],
  wait: [],
  attack: [DIRECTIONS, WEAPON_KINDS],
  focus: [],
  stab: [DIRECTIONS],
  slam: [DIRECTIONS],
  take: [ITEM_KINDS],
  drop: [ITEM_KINDS],
  use: [ITEM_KINDS],
  drink: [],
  unlock: [DIRECTIONS_OR_HERE],
  enter: [DIRECTIONS_OR_HERE],
  buy: [ITEM_KINDS],
  sell: [ITEM_KINDS],
  retire: [],
} as const;

export type Command = CommandOf<typeof commands>;

export type Ruling = RulingOn<Step>;
