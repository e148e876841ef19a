import { defineGame } from '@runelog/core';
import { bots } from './bot/index.ts';
import { commands } from './commands.ts';
import { CHANCES } from './content/chances.ts';
import { EVENT_TYPES, evolve } from './evolve.ts';
import { invariants } from './invariants.ts';
import { start } from './mechanics/creation.ts';
import { legal } from './mechanics/legal.ts';
import { decide } from './mechanics/turn.ts';
import { controls } from './presentation/controls.ts';
import { describe } from './presentation/describe.ts';
import { narrate } from './presentation/narrate.ts';
import { view } from './presentation/view.ts';
import { initial, stateSchema } from './state.ts';
import { BESTS, progress, stats } from './stats.ts';

export const designborne = defineGame({
  id: 'designborne',
  version: 1,
  title: 'Designborne',
  tagline: 'Fight your way from a dead village to the Watcher in the woods.',
  commands,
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
  causeOfLoss: ({ player }) => `${player.killedBy} (${player.map})`,
  eventTypes: EVENT_TYPES,
  chances: CHANCES,
});
