import { referee } from '../../shared/rulings.ts';
import type { Command } from '../commands.ts';
import type { Step } from '../events.ts';
import type { State } from '../state.ts';
import { pick } from './cards.ts';
import { enter, leave, train } from './hall.ts';
import { use } from './items.ts';
import { buy, cure } from './shop.ts';
import { tick } from './tick.ts';

export const {
  refusalOf,
  accepted,
  carryOut: decide,
} = referee<State, Command, Step>({
  tick: ({ phase }, ...held) =>
    phase === 'room' ? (step) => tick(step, held) : 'Time passes only in a room.',
  use,
  pick,
  buy,
  cure,
  enter,
  train,
  leave,
});
