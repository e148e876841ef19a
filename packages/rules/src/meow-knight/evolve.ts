import { type Evolutions, evolver } from '../shared/events.ts';
import type { Event } from './events.ts';
import type { State } from './state.ts';
import { isInvincible } from './traits.ts';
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
  knightHurt(state, event) {
    state.lastHurt = { at: state.tick, wasInvincible: isInvincible(state) };
    KNIGHT_EVOLUTIONS.knightHurt(state, event);
  },
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Meow Knight', EVOLUTIONS);
