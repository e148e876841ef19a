import type { Point } from '@runelog/core';
import { distance, isWithin } from '../../shared/grid.ts';
import { sum } from '../../shared/numbers.ts';
import type { Action } from '../content/item-rows.ts';
import { COMBOS } from '../content/statuses.ts';
import {
  actionOf,
  cooldownLeft,
  expectedDamage,
  hasStatus,
  isActive,
  isAimed,
  isVisible,
  targetsOf,
  wielded,
} from '../queries.ts';
import type { ActiveKind, StatusKind } from '../state/kinds.ts';
import type { Enemy, Fighter, Player, State } from '../state.ts';

/** In points of damage. */
const STATUS_WORTH: Readonly<Record<StatusKind, number>> = {
  burning: 3,
  poisoned: 3,
  slowed: 4,
  stunned: 6,
  oiled: 0,
  wet: 0,
  shielded: 0,
};
const KILL_WORTH = 4;
/** A loadout is judged by what it could do in this many turns. */
const HORIZON_TURNS = 5;

export interface Shot {
  readonly item: ActiveKind;
  readonly aim: Point;
  readonly worth: number;
}

/** A status is also worth the combination that it sets up with another item of the loadout. */
function statusWorth(state: State, user: Player, target: Fighter, status: StatusKind): number {
  if (hasStatus(state, target, status)) {
    return 0;
  }
  const combos = COMBOS.filter(({ on, damagePercent }) => on === status && damagePercent > 100);
  const followUps = wielded(user)
    .filter((item) => isActive(item) && cooldownLeft(state, user, item) <= 1)
    .map((item) => actionOf(state, user, item))
    .filter(({ element }) => combos.some((combo) => combo.element === element))
    .map((action) => expectedDamage(state, user, target, action))
    .filter((damage) => damage < target.hp);
  const setUp = status === 'stunned' ? 0 : Math.max(0, ...followUps) * 1.5;
  return STATUS_WORTH[status] + setUp;
}

function blowWorth(state: State, user: Player, target: Fighter, action: Action): number {
  const damage = expectedDamage(state, user, target, action);
  if (damage >= target.hp) {
    return target.hp + KILL_WORTH;
  }
  const isImmune = action.damage > 0 && damage === 0;
  const { inflicts } = action;
  return damage + (inflicts && !isImmune ? statusWorth(state, user, target, inflicts.status) : 0);
}

function weaponsOf(state: State, user: Player): [ActiveKind, Action][] {
  return wielded(user)
    .filter(isActive)
    .map((item): [ActiveKind, Action] => [item, actionOf(state, user, item)])
    .filter(([, { shape }]) => shape !== 'self' && shape !== 'leap');
}

export function bestShot(state: State, foes: readonly Enemy[]): Shot | undefined {
  const { player } = state;
  let best: Shot | undefined;
  for (const [item, action] of weaponsOf(state, player)) {
    const inRange = foes.filter((foe) => isWithin(player, foe, action.range));
    for (const foe of cooldownLeft(state, player, item) > 0 ? [] : inRange) {
      const aim = isAimed(action) ? foe : player;
      const hit = targetsOf(state, player, action, aim).filter((each) => isVisible(state, each));
      const worth = sum(hit.map((target) => blowWorth(state, player, target, action)));
      best = worth > (best?.worth ?? 0) ? { item, aim, worth } : best;
    }
  }
  return best;
}

/** About what a loadout would do to a foe in the next few turns, walking up to it if need be. */
export function loadoutWorth(state: State, user: Player, foe: Enemy): number {
  const blows = weaponsOf(state, user).flatMap(([item, action]) => {
    const approach = Math.max(0, distance(user, foe) - action.range);
    const turns = HORIZON_TURNS - Math.max(approach, cooldownLeft(state, user, item));
    const length = Math.max(0, Math.ceil(turns / (action.cooldown + 1)));
    const worth = blowWorth(state, user, { ...foe, hp: Infinity }, action);
    return Array.from({ length }, () => worth);
  });
  return sum(blows.sort((left, right) => right - left).slice(0, HORIZON_TURNS));
}
