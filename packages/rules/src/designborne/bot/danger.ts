// An enemy strikes only if it is adjacent once the player has acted, and never after moving.
// So the danger of ending a turn on a cell is known exactly.

import type { Point } from '@runelog/core';
import { neighbours } from '../../shared/grid.ts';
import { sum } from '../../shared/numbers.ts';
import { ENEMIES } from '../content/enemies.ts';
import { isOpenToEnemies } from '../mechanics/enemies.ts';
import { inWeather } from '../mechanics/weather.ts';
import { currentMap, enemiesAround } from '../queries.ts';
import type { Enemy, State } from '../state.ts';

function damageOf(state: State, enemy: Enemy): number {
  return inWeather(state, ENEMIES[enemy.kind].damage);
}

function hitChance(enemy: Enemy): number {
  return ENEMIES[enemy.kind].hitPercent / 100;
}

export function meanDamage(state: State, attackers: readonly Enemy[]): number {
  return sum(attackers.map((enemy) => damageOf(state, enemy) * hitChance(enemy)));
}

/** The chance, from 0 to 1, that one blow from each attacker takes all of `hp`. */
export function deathChance(state: State, attackers: readonly Enemy[], hp: number): number {
  const [first, ...rest] = attackers;
  if (hp <= 0 || !first) {
    return hp <= 0 ? 1 : 0;
  }
  const ifHit = deathChance(state, rest, hp - damageOf(state, first));
  return hitChance(first) * ifHit + (1 - hitChance(first)) * deathChance(state, rest, hp);
}

export function isUnderAttack(state: State): boolean {
  return enemiesAround(state, state.player).length > 0;
}

/** No enemy can ever stand beside this cell. */
export function isSheltered(state: State, cell: Point): boolean {
  return !neighbours(cell).some((beside) => isOpenToEnemies(currentMap(state), beside));
}
