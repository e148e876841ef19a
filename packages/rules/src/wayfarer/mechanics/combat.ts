import { counted, type Point } from '@runelog/core';
import { type Direction, isWithin, sameCell, toward } from '../../shared/grid.ts';
import type { Ruling } from '../commands.ts';
import type { Action } from '../content/item-rows.ts';
import { ITEMS } from '../content/items.ts';
import {
  actionOf,
  canStepOn,
  cooldownLeft,
  curableHp,
  enemyAt,
  isAimed,
  isInTown,
  isVisible,
  targetsOf,
  weaponAgainst,
  wielded,
} from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import { PLAYER_ID, type State } from '../state.ts';
import { perform } from './blows.ts';

const NOT_FROM_TOWN = 'You cannot strike from inside the town.';

export function attack(state: State, direction: Direction): Ruling {
  const cell = toward(state.player, direction);
  const enemy = enemyAt(state, cell);
  if (!enemy) {
    return 'There is no enemy there.';
  }
  if (isInTown(state, state.player)) {
    return NOT_FROM_TOWN;
  }
  return (step) => perform(step, PLAYER_ID, weaponAgainst(state, state.player, enemy), cell);
}

function faultInAim(state: State, action: Action, aim: Point): string | undefined {
  const isAtSelf = sameCell(aim, state.player);
  if (!isAimed(action)) {
    return isAtSelf ? undefined : 'That is not aimed: give 0 0.';
  }
  if (isAtSelf) {
    return 'Aim it at another cell.';
  }
  if (!isWithin(state.player, aim, action.range)) {
    return 'That is out of range.';
  }
  return isVisible(state, aim) ? undefined : 'You cannot see that cell.';
}

function faultInEffect(state: State, action: Action, aim: Point): string | undefined {
  const { player } = state;
  if (action.shape === 'self') {
    return action.heal && curableHp(player) === 0 ? 'There is nothing for it to heal.' : undefined;
  }
  if (action.shape === 'leap') {
    return canStepOn(state, player, aim) ? undefined : 'You cannot stand there.';
  }
  if (isInTown(state, player)) {
    return NOT_FROM_TOWN;
  }
  const targets = targetsOf(state, player, action, aim);
  return targets.some((target) => isVisible(state, target)) ? undefined : 'It would hit nobody.';
}

export function use(state: State, item: ActiveKind, east: number, south: number): Ruling {
  const { player } = state;
  const { name } = ITEMS[item];
  if (!wielded(player).includes(item)) {
    return `The ${name} is not in your current loadout.`;
  }
  const turns = cooldownLeft(state, player, item);
  if (turns > 0) {
    return `The ${name} is ready in ${counted(turns, 'turn')}.`;
  }
  const action = actionOf(state, player, item);
  const aim = { x: player.x + east, y: player.y + south };
  const fault = faultInAim(state, action, aim) ?? faultInEffect(state, action, aim);
  return fault ?? ((step) => perform(step, PLAYER_ID, item, aim));
}
