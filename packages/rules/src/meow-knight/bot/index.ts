import type { Bot } from '@runelog/core';
import type { State } from '../state.ts';
import { climber } from './climber.ts';

export const bots: Record<string, Bot<State>> = {
  hero: (dice) => climber(dice, false),
  reckless: (dice) => climber(dice, true),
};
