import { defineGame } from '@runelog/core';
import { bots } from './bot/index.ts';
import { choices } from './choices.ts';
import { commands } from './commands.ts';
import { CHANCES } from './content/chances.ts';
import { EVENT_TYPES, evolve } from './evolve.ts';
import { invariants } from './invariants.ts';
import { start } from './mechanics/journey.ts';
import { legal } from './mechanics/legal.ts';
import { decide } from './mechanics/turn.ts';
import { controls } from './presentation/controls.ts';
import { describe } from './presentation/describe.ts';
import { narrate } from './presentation/narrate.ts';
import { view } from './presentation/view.ts';
import { initial, stateSchema } from './state.ts';
import { BESTS, progress, stats } from './stats.ts';

export const wayfarer = defineGame({
  id: 'wayfarer',
  version: 1,
  title: 'Wayfarer',
  tagline: 'Cross three wild islands, and win the temple on each.',
  commands,
  choices,
  stateSchema,
  initial,
  start,
  decide,
  evolve,
  legal,
  outcome: (state) => state.outcome,
  invariants,
  narrate,
  view,
  describe,
  controls,
  bots,
  stats,
  bests: BESTS,
  progress,
  causeOfLoss: ({ player, world }) => `${player.killedBy} (world ${world.depth})`,
  eventTypes: EVENT_TYPES,
  chances: CHANCES,
});
