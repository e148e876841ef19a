import type { Bot } from '@runelog/core';
import type { State } from '../state.ts';
import { brawler } from './brawler.ts';
import { hero } from './hero.ts';

export const bots: Record<string, Bot<State>> = { hero, brawler };
