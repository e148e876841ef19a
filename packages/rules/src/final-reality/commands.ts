import type { CommandOf } from '@runelog/core';
import type { RulingOn } from '../shared/rulings.ts';
import type { Step } from './events.ts';
import { CLASS_IDS, SPELL_IDS, WEAPON_IDS } from './state.ts';

/** Each number is a place in a row of heroes or of enemies, from 1 at the left. */
export const commands = {
  start: [],
  attack: ['integer'],
  cast: [SPELL_IDS, 'integer'],
  equip: ['integer', [...WEAPON_IDS, 'hands']],
  recruit: ['integer', CLASS_IDS],
} as const;

export type Command = CommandOf<typeof commands>;

export type Ruling = RulingOn<Step>;
