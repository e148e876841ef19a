// How a game begins, and the ways into and out of the hall.
import type { JsonObject } from '@runelog/core';
import type { Ruling } from '../commands.ts';
import { PRACTICE, TUTORIAL_FLOOR } from '../content/floors.ts';
import { ROOMS } from '../content/rooms/index.ts';
import { STARTING_GOLD } from '../content/shop.ts';
import type { Step } from '../events.ts';
import { BOSS_KINDS, type BossKind } from '../state/foes.ts';
import { CURSE_IDS } from '../state/tower.ts';
import type { State } from '../state.ts';
import { climb, enterArena } from './climb.ts';
import { enterRoom } from './furnish.ts';
import { feeOf, rest } from './shop.ts';

export function isInTutorial({ phase, floor }: State): boolean {
  return phase === 'room' && floor === TUTORIAL_FLOOR;
}

export function reachHall(step: Step): void {
  step.emit({ type: 'hallReached' });
  rest(step);
}

export function sufferDefeat(step: Step): void {
  const { floor, curses } = step.state;
  const left = CURSE_IDS.filter((curse) => !curses.includes(curse));
  step.emit({ type: 'defeated', floor });
  if (left.length > 0) {
    step.emit({ type: 'cursed', curse: step.pick('curse', 0, left) });
  }
  reachHall(step);
}

function enterTutorial(step: Step): void {
  enterRoom(step, ROOMS.tutorial, TUTORIAL_FLOOR);
}

function beginPractice(step: Step, boss: BossKind): void {
  const { floor, abilities } = PRACTICE[boss];
  step.emit({ type: 'practiceBegan', boss });
  for (const ability of abilities) {
    step.emit({ type: 'abilityLearnt', ability });
  }
  enterArena(step, boss, floor);
}

export function start(step: Step, options: JsonObject): void {
  const boss = BOSS_KINDS.find((kind) => kind === options.start);
  rest(step);
  if (boss) {
    beginPractice(step, boss);
    return;
  }
  step.emit({ type: 'goldGained', amount: STARTING_GOLD, cause: 'purse' });
  if (options.start === 'hall') {
    step.emit({ type: 'hallReached' });
  } else {
    enterTutorial(step);
  }
}

const NOT_IN_HALL = 'You are not in the hall.';

/** A knight who cannot pay the fee gives what there is, so that nobody is locked out. */
export function enter(state: State): Ruling {
  if (state.phase !== 'hall') {
    return NOT_IN_HALL;
  }
  return (step) => {
    const fee = feeOf(state);
    step.emit({ type: 'towerEntered', fee, paid: Math.min(fee, state.gold) });
    climb(step);
  };
}

export function train({ phase }: State): Ruling {
  return phase === 'hall' ? enterTutorial : NOT_IN_HALL;
}

export function leave(state: State): Ruling {
  return isInTutorial(state) ? reachHall : 'You can leave only the tutorial.';
}
