import type { Game } from '@runelog/core';
import { designborne } from './designborne/game.ts';
import { finalReality } from './final-reality/game.ts';
import { laneDefence } from './lane-defence/game.ts';
import { meowKnight } from './meow-knight/game.ts';
import { wayfarer } from './wayfarer/game.ts';

export { designborne, finalReality, laneDefence, meowKnight, wayfarer };

export const games: readonly Game[] = [
  designborne,
  finalReality,
  wayfarer,
  laneDefence,
  meowKnight,
];
