import type { Bot } from '@runelog/core';
import { type State, TOWER_KINDS } from '../state.ts';
import { builder } from './hero.ts';

export const bots: Record<string, Bot<State>> = {
  hero: () => builder(TOWER_KINDS),
  gunner: () => builder(['gun', 'income']),
  idle: () => () => ['tick'],
};
