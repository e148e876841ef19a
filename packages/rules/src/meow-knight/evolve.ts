import { type Evolutions, evolver } from '../shared/events.ts';
import type { Event } from './events.ts';
import { FOE_EVOLUTIONS } from './evolve/foes.ts';
import { KNIGHT_EVOLUTIONS } from './evolve/knight.ts';
import { SHOT_EVOLUTIONS } from './evolve/shots.ts';
import { THING_EVOLUTIONS } from './evolve/things.ts';
import { TOWER_EVOLUTIONS } from './evolve/tower.ts';
import type { State } from './state.ts';

const EVOLUTIONS: Evolutions<State, Event> = {
  ...KNIGHT_EVOLUTIONS,
  ...FOE_EVOLUTIONS,
  ...SHOT_EVOLUTIONS,
  ...THING_EVOLUTIONS,
  ...TOWER_EVOLUTIONS,
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Meow Knight', EVOLUTIONS);
