import type { Game } from '@runelog/core';
import { designborne } from './designborne/game.ts';
import { finalReality } from './final-reality/game.ts';

export { designborne, finalReality };

export const games: readonly Game[] = [designborne, finalReality];
