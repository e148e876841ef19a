// What upgrades, curses and abilities make of the knight.
import { percentOf } from '../shared/numbers.ts';
import { ABILITIES } from './content/abilities.ts';
import { CURSE_PERCENTS, UPGRADE_GAINS } from './content/boons.ts';
import { KNIGHT } from './content/knight.ts';
import {
  type AbilityId,
  ACTIVE_ABILITY_IDS,
  type Act,
  type ActiveAbilityId,
} from './state/knight.ts';
import type { CurseId, UpgradeId } from './state/tower.ts';
import type { State } from './state.ts';

export function cursed({ curses }: State, curse: CurseId, amount: number): number {
  return curses.includes(curse) ? percentOf(amount, CURSE_PERCENTS[curse]) : amount;
}

function gainOf({ upgrades }: State, upgrade: UpgradeId): number {
  return upgrades[upgrade] * UPGRADE_GAINS[upgrade];
}

export function knows({ knight }: State, ability: AbilityId): boolean {
  return knight.abilities.includes(ability);
}

/** In the order of the skill buttons. */
export function skillsOf({ knight }: State): ActiveAbilityId[] {
  return knight.abilities.filter((id): id is ActiveAbilityId =>
    ACTIVE_ABILITY_IDS.some((active) => active === id),
  );
}

export function maxHpOf(state: State): number {
  return cursed(state, 'frail', KNIGHT.hp + gainOf(state, 'vigour'));
}

export function maxMpOf(state: State): number {
  return cursed(state, 'drained', KNIGHT.mp + gainOf(state, 'spirit'));
}

export function swordDamageOf(state: State): number {
  const damage = cursed(state, 'blunt', KNIGHT.slash.damage + gainOf(state, 'sword'));
  return knows(state, 'fury') ? percentOf(damage, ABILITIES.fury.damagePercent) : damage;
}

export function reachOf(state: State): number {
  return KNIGHT.slash.reach + (knows(state, 'reach') ? ABILITIES.reach.extraReach : 0);
}

export function afterArmour(state: State, damage: number): number {
  return Math.max(1, percentOf(damage, 100 - gainOf(state, 'armour')));
}

export function actOf({ knight, tick }: State): Act {
  return tick < knight.actUntil || knight.act === 'fallen' ? knight.act : 'none';
}

/** After a hit, under a ward, and all through a roll or a dash. */
export function isInvincible(state: State): boolean {
  const { knight, tick } = state;
  const act = actOf(state);
  const isDodging = act === 'roll' || act === 'dash';
  return isDodging || tick < knight.invincibleUntil || tick < knight.wardedUntil;
}
