import type { Bot } from '@runelog/core';
import type { State } from '../state.ts';
import { hero } from './hero.ts';

export const bots: Record<string, Bot<State>> = { hero };
