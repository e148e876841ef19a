// Steers the knight through a room, a short plan at a time.

import type { BotDice } from '@runelog/core';
import { sum } from '../../shared/numbers.ts';
import { TICKS_PER_SECOND } from '../state/space.ts';
import type { State } from '../state.ts';
import { type Buttons, resume } from './moves.ts';
import { withReflexes } from './reflexes.ts';
import { type Leg, outlookOf, search } from './search.ts';

const HORIZON_TICKS = 36;
/** A new plan is made once less than this is left of the old one. */
const FORESIGHT_TICKS = 18;
const BUDGET_TICKS = 1200;
const MOST_WHIM = 40;

/** After this long without headway it varies its moves, skips treasure, braves harm, gives up. */
const PATIENCE_TICKS = {
  whims: 6 * TICKS_PER_SECOND,
  treasure: 20 * TICKS_PER_SECOND,
  harm: 40 * TICKS_PER_SECOND,
  all: 120 * TICKS_PER_SECOND,
} as const;

/** After this long in one room nothing counts as headway, since a boss can summon for ever. */
const LONGEST_STAY_TICKS = 300 * TICKS_PER_SECOND;

/** Changes with each blow that tells, each thing taken, and each new room. */
function headwayOf({ room, foes, things }: State): number {
  return room.enteredAt + sum([...foes, ...things].map(({ hp = 1 }) => hp));
}

/** Gives the buttons for the next tick, or `undefined` if the knight is getting nowhere. */
export function pilot(dice: BotDice, isReckless: boolean): (state: State) => Buttons | undefined {
  let legs: Leg[] = [];
  let isMidMove = false;
  let headway = { mark: Number.NaN, at: 0 };

  function plan(state: State, stalledTicks: number): Leg[] {
    const isRestless = stalledTicks > PATIENCE_TICKS.whims;
    const acceptsHarm = isReckless || stalledTicks > PATIENCE_TICKS.harm;
    return search(state, {
      horizonTicks: HORIZON_TICKS,
      budgetTicks: BUDGET_TICKS,
      takesDetours: stalledTicks < PATIENCE_TICKS.treasure,
      acceptsHarm,
      opening: isMidMove && legs[0] ? resume(legs[0].buttons) : undefined,
      whim: isRestless ? () => dice.roll(MOST_WHIM) : undefined,
    }).legs;
  }

  function isStale(state: State): boolean {
    const ticksLeft = sum(legs.map(({ buttons }) => buttons.length));
    const isSurprised = legs[0]?.outlooks[0] !== outlookOf(state);
    return isSurprised || (ticksLeft < FORESIGHT_TICKS && !isMidMove);
  }

  return (state) => {
    const mark = headwayOf(state);
    headway = mark === headway.mark ? headway : { mark, at: state.tick };
    const stalledTicks =
      state.tick - Math.min(headway.at, state.room.enteredAt + LONGEST_STAY_TICKS);
    if (stalledTicks > PATIENCE_TICKS.all) {
      return undefined;
    }
    legs = isStale(state) ? plan(state, stalledTicks) : legs;
    const leg = legs[0] as Leg;
    const buttons = leg.buttons.shift() as Buttons;
    leg.outlooks.shift();
    isMidMove = leg.buttons.length > 0;
    legs = isMidMove ? legs : legs.slice(1);
    return withReflexes(state, buttons);
  };
}
