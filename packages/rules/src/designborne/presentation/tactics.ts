// Judgements that the interface makes on the player's behalf.
import type { Point } from '@runelog/core';
import { areAdjacent, distance, nearestFirst, neighbours } from '../../shared/grid.ts';
import { missingWeapon, wielded } from '../mechanics/combat.ts';
import { isOpenToEnemies } from '../mechanics/enemies.ts';
import { currentMap, enemiesOn } from '../queries.ts';
import { type Enemy, type State, WEAPON_KINDS, type WeaponKind } from '../state.ts';

export function heldWeapons(state: State): WeaponKind[] {
  return WEAPON_KINDS.filter((weapon) => !missingWeapon(state, weapon));
}

/** The weapon that is expected to take the most of a target's remaining HP. */
export function bestWeapon(state: State, targetHp = Infinity): WeaponKind {
  const worth = (weapon: WeaponKind): number => {
    const { damage, hitPercent } = wielded(state, weapon);
    return Math.min(damage, targetHp) * hitPercent;
  };
  return heldWeapons(state).reduce((best, weapon) =>
    worth(weapon) >= worth(best) ? weapon : best,
  );
}

/** Enemies that are next to the cell or one move from it, nearest first. A wall keeps them off. */
export function threatsTo(state: State, cell: Point): Enemy[] {
  const approaches = neighbours(cell).filter((near) => isOpenToEnemies(currentMap(state), near));
  const threats = enemiesOn(state).filter(
    (enemy) =>
      areAdjacent(enemy, cell) ||
      (distance(enemy, cell) === 2 && approaches.some((near) => areAdjacent(near, enemy))),
  );
  return nearestFirst(cell, threats);
}
