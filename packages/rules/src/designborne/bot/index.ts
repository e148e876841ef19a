import type { Bot } from '@runelog/core';
import type { State } from '../state.ts';
import { hero } from './hero.ts';
import { reckless } from './reckless.ts';

export const bots: Record<string, Bot<State>> = { hero, reckless };
