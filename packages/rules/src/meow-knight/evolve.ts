import { type Evolutions, evolver } from '../shared/events.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';
import { FOE_EVOLUTIONS } from './world/foes.ts';
import { KNIGHT_EVOLUTIONS } from './world/knight.ts';
import { SHOT_EVOLUTIONS } from './world/shots.ts';
import { THING_EVOLUTIONS } from './world/things.ts';
import { TOWER_EVOLUTIONS } from './world/tower.ts';

const EVOLUTIONS: Evolutions<State, Event> = {
  ...KNIGHT_EVOLUTIONS,
  ...FOE_EVOLUTIONS,
  ...SHOT_EVOLUTIONS,
  ...THING_EVOLUTIONS,
  ...TOWER_EVOLUTIONS,
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Meow Knight', EVOLUTIONS);
