import type { CommandOf } from '@runelog/core';
import type { RulingOn } from '../shared/rulings.ts';
import type { Step } from './events.ts';
import { TOWER_KINDS } from './state.ts';

/** Each pair of numbers is a column, from 1 at the base, and a lane, from 1 at the top. */
export const commands = {
  tick: [],
  build: [TOWER_KINDS, 'integer', 'integer'],
  sell: ['integer', 'integer'],
  repair: ['integer', 'integer'],
  upgrade: ['integer', 'integer'],
  call: [],
} as const;

export type Command = CommandOf<typeof commands>;

export type Ruling = RulingOn<Step>;
