import { percentOf } from '../../shared/numbers.ts';
import { TILE } from '../state/field.ts';
import type { Projectile, Weapon } from '../state.ts';
import { PROJECTILES } from './projectiles.ts';

/** A weapon as the tables give it. */
export interface Arms {
  readonly projectile: Projectile;
  readonly damage: number;
  readonly rangeTiles: number;
  readonly reloadTicks: number;
}

export function arms(
  projectile: Projectile,
  damage: number,
  rangeTiles: number,
  reloadTicks: number,
): Arms {
  return { projectile, damage, rangeTiles, reloadTicks };
}

export function weaponFrom(row: Arms, powerPercent = 100, reloadPercent = 100): Weapon {
  return {
    projectile: row.projectile,
    damage: percentOf(row.damage, powerPercent),
    speed: PROJECTILES[row.projectile].speed,
    range: row.rangeTiles * TILE,
    reloadTicks: percentOf(row.reloadTicks, reloadPercent),
  };
}
