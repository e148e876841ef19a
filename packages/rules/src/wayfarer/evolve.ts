import { type Evolutions, evolver } from '../shared/events.ts';
import type { Event } from './events.ts';
import { FIGHT_EVOLUTIONS } from './evolve/fights.ts';
import { ITEM_EVOLUTIONS } from './evolve/items.ts';
import { WORLD_EVOLUTIONS } from './evolve/world.ts';
import type { State } from './state.ts';

const EVOLUTIONS: Evolutions<State, Event> = {
  ...WORLD_EVOLUTIONS,
  ...FIGHT_EVOLUTIONS,
  ...ITEM_EVOLUTIONS,
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Wayfarer', EVOLUTIONS);
