import type { Game } from '@runelog/core';
import { designborne } from './designborne/game.ts';

export { designborne };

export const games: readonly Game[] = [designborne];
