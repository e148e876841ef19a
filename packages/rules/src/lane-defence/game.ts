import { defineGame } from '@runelog/core';
import { bots } from './bot/index.ts';
import { choices } from './choices.ts';
import { commands } from './commands.ts';
import { CHANCES } from './content/chances.ts';
import { EVENT_TYPES, evolve } from './evolve.ts';
import { invariants } from './invariants.ts';
import { legal } from './mechanics/legal.ts';
import { decide } from './mechanics/turn.ts';
import { start } from './mechanics/waves.ts';
import { controls } from './presentation/controls.ts';
import { describe } from './presentation/describe.ts';
import { narrate } from './presentation/narrate.ts';
import { view } from './presentation/view.ts';
import { TICKS_PER_SECOND } from './state/field.ts';
import { initial, stateSchema } from './state.ts';
import { BESTS, progress, stats } from './stats.ts';

export const laneDefence = defineGame({
  id: 'lane-defence',
  version: 1,
  title: 'Lane Defence',
  tagline: 'Hold six lanes, in real time, against mobs that shoot back and step around you.',
  clock: { ticksPerSecond: TICKS_PER_SECOND, verb: 'tick' },
  commands,
  choices,
  stateSchema,
  initial,
  start,
  decide,
  evolve,
  legal,
  outcome: ({ phase }) => phase,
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
