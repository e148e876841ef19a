import { type Direction, directionTo, distance } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { missingWeapon, wielded } from '../mechanics/combat.ts';
import { skillObstacle } from '../mechanics/skills.ts';
import { carried, enemiesAround, enemiesOn } from '../queries.ts';
import { BOSS_ID, type Enemy, type State, WEAPON_KINDS, type WeaponKind } from '../state.ts';
import { deathChance, meanDamage } from './danger.ts';
import { cheapest } from './walking.ts';

function turnsToDefeat(state: State, enemy: Enemy, weapon: WeaponKind): number {
  const { damage, hitPercent } = wielded(state, weapon);
  return (Math.ceil(enemy.hp / damage) * 100) / hitPercent;
}

function weaponAgainst(state: State, enemy: Enemy): WeaponKind {
  const held = WEAPON_KINDS.filter((weapon) => !missingWeapon(state, weapon)).reverse();
  return cheapest(held, (weapon) => turnsToDefeat(state, enemy, weapon)) ?? 'hands';
}

export function attackOn(state: State, enemy: Enemy): Command {
  return ['attack', directionTo(state.player, enemy) as Direction, weaponAgainst(state, enemy)];
}

/** Strikes the adjacent enemy whose defeat spares the most damage soonest. */
export function strike(state: State): Command | undefined {
  const target = cheapest(
    enemiesAround(state, state.player),
    (enemy) =>
      turnsToDefeat(state, enemy, weaponAgainst(state, enemy)) / meanDamage(state, [enemy]),
  );
  return target && attackOn(state, target);
}

/** Whether the player is sure to live through this turn where they stand. */
export function canStand(state: State): boolean {
  const { player } = state;
  return deathChance(state, enemiesAround(state, player), player.hp) === 0;
}

/** Focus, if the sword is the best weapon and a fight is near or stamina is going to waste. */
export function brace(state: State): Command | undefined {
  const { player } = state;
  if (player.focus || carried(state, 'hammer') > 0 || skillObstacle(state, 'focus')) {
    return undefined;
  }
  const isFightNear = enemiesOn(state).some((enemy) => distance(enemy, player) === 2);
  return isFightNear || player.stamina === player.maxStamina ? ['focus'] : undefined;
}

/** The boss, if it is within reach. */
export function bossBeside(state: State): Enemy | undefined {
  return enemiesAround(state, state.player).find((enemy) => enemy.id === BOSS_ID);
}
