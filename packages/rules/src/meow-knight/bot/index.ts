import type { Bot } from '@runelog/core';
import type { State } from '../state.ts';

export const bots: Record<string, Bot<State>> = {};
