import type { Point } from '@runelog/core';
import { areAdjacent, isWithin, sameCell } from '../../shared/grid.ts';
import { HUNTING } from '../content/enemies.ts';
import type { Action } from '../content/item-rows.ts';
import { cellsHit, curableHp, enemiesOf, isAimed, isVisible, visibleCells } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { refugeAmong } from './enemy-moves.ts';

/** A shield goes up when the player is this near. */
const GUARD_RANGE = 2;

function worstHurt(state: State, healer: Enemy, healing: number): Enemy | undefined {
  return enemiesOf(state)
    .filter(
      (each) => isWithin(healer, each, HUNTING.longestRange) && curableHp(each) * 2 >= healing,
    )
    .toSorted((left, right) => curableHp(right) - curableHp(left))[0];
}

function escapeFor(state: State, enemy: Enemy, range: number): Point | undefined {
  if (!areAdjacent(enemy, state.player)) {
    return undefined;
  }
  const cells = [...visibleCells(state).values()].filter((cell) =>
    isWithin(enemy, cell, range - 1),
  );
  return refugeAmong(state, enemy, cells);
}

function canHitPlayer(state: State, enemy: Enemy, action: Action): boolean {
  const { player } = state;
  const isPointlessPull = (action.push ?? 0) < 0 && areAdjacent(enemy, player);
  return (
    !isPointlessPull &&
    isWithin(enemy, player, action.range) &&
    isVisible(state, enemy) &&
    cellsHit(state, enemy, action, player).some((cell) => sameCell(cell, player))
  );
}

/** Where an enemy would aim an action now, or `undefined` if it has no use for it. */
export function aimOf(state: State, enemy: Enemy, action: Action): Point | undefined {
  if (action.heal) {
    return worstHurt(state, enemy, action.heal);
  }
  if (action.shape === 'self') {
    return isWithin(enemy, state.player, GUARD_RANGE) ? enemy : undefined;
  }
  if (action.shape === 'leap') {
    return escapeFor(state, enemy, action.range);
  }
  if (!canHitPlayer(state, enemy, action)) {
    return undefined;
  }
  return isAimed(action) ? state.player : enemy;
}
