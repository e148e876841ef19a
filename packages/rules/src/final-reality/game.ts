import { defineGame } from '@runelog/core';
import { bots } from './bot/index.ts';
import { choices } from './choices.ts';
import { commands } from './commands.ts';
import { CHANCES } from './content/chances.ts';
import { EVENT_TYPES, evolve } from './evolve.ts';
import { invariants } from './invariants.ts';
import { legal } from './mechanics/legal.ts';
import { start } from './mechanics/party.ts';
import { decide } from './mechanics/turn.ts';
import { controls } from './presentation/controls.ts';
import { describe } from './presentation/describe.ts';
import { narrate } from './presentation/narrate.ts';
import { view } from './presentation/view.ts';
import { initial, stateSchema } from './state.ts';
import { BESTS, progress, stats } from './stats.ts';

export const finalReality = defineGame({
  id: 'final-reality',
  version: 1,
  title: 'Final Reality',
  tagline: 'Lead four heroes in a battle where the heaviest blow means the longest wait.',
  commands,
  choices,
  stateSchema,
  initial,
  start,
  decide,
  evolve,
  legal,
  outcome: ({ phase }) => (phase === 'won' || phase === 'lost' ? phase : 'playing'),
  invariants,
  narrate,
  view,
  describe,
  controls,
  bots,
  stats,
  bests: BESTS,
  progress,
  causeOfLoss: ({ beatenBy }) => beatenBy,
  eventTypes: EVENT_TYPES,
  chances: CHANCES,
});
