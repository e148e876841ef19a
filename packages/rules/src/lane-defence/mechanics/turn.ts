import { referee } from '../../shared/rulings.ts';
import type { Command } from '../commands.ts';
import type { Step } from '../events.ts';
import type { State } from '../state.ts';
import { build, repair, sell, upgrade } from './building.ts';
import { playTick } from './tick.ts';
import { call } from './waves.ts';

export const {
  refusalOf,
  accepted,
  carryOut: decide,
} = referee<State, Command, Step>({
  tick: () => playTick,
  build,
  sell,
  repair,
  upgrade,
  call,
});
