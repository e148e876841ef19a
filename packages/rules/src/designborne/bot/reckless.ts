import type { BotDice, Strategy } from '@runelog/core';
import type { Command } from '../commands.ts';
import type { State } from '../state.ts';
import { ambush, type Errand, fetchLoot, finish, pressOn, seekBoss } from './errands.ts';
import { attackOn, bossBeside, strike } from './fighting.ts';
import { essentialsOnly } from './supplies.ts';
import { walkTo } from './walking.ts';

function chooseErrand(state: State): Errand | undefined {
  return (
    finish(state) ??
    fetchLoot(state, essentialsOnly) ??
    seekBoss(state) ??
    pressOn(state) ??
    ambush(state)
  );
}

function charge(state: State): Command | undefined {
  const boss = bossBeside(state);
  return boss ? attackOn(state, boss) : strike(state);
}

/** Takes only what it must, and never heals, shops or retreats. */
export function reckless(dice: BotDice): Strategy<State> {
  return (state) => {
    const errand = chooseErrand(state);
    return charge(state) ?? errand?.deed ?? (errand && walkTo(state, errand.goal, dice));
  };
}
