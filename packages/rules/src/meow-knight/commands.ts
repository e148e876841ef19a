import type { CommandOf } from '@runelog/core';
import type { RulingOn } from '../shared/rulings.ts';
import type { Step } from './events.ts';
import { BUTTONS } from './state/knight.ts';
import { CURSE_IDS, WARE_IDS } from './state/tower.ts';

/** Cards and slots count from 1. Only `tick` takes time. */
export const commands = {
  tick: [{ anyOf: BUTTONS }],
  use: ['integer'],
  pick: ['integer'],
  buy: [WARE_IDS],
  cure: [CURSE_IDS],
  enter: [],
  train: [],
  leave: [],
} as const;

export type Command = CommandOf<typeof commands>;

export type Ruling = RulingOn<Step>;
