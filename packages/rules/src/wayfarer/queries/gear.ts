import type { Point } from '@runelog/core';
import { percentOf } from '../../shared/numbers.ts';
import { BONUS_NAMES, BONUSES, type Bonus, type Bonuses } from '../content/bonuses.ts';
import { ENEMIES, HUNTING } from '../content/enemies.ts';
import { type Action, PLAIN_BLOW } from '../content/item-rows.ts';
import { ITEMS, RANK_PERCENT } from '../content/items.ts';
import { PLAYER } from '../content/player.ts';
import { themeAt } from '../content/worlds.ts';
import { type ActiveKind, ITEM_KINDS, type ItemKind } from '../state/kinds.ts';
import type { Fighter, Player, State } from '../state.ts';
import { hasStatus, isEnemy, natureOf } from './fighters.ts';
import { terrainAt } from './ground.ts';

export function isActive(item: ItemKind): item is ActiveKind {
  return ITEMS[item].action !== undefined;
}

/** In the order of the item table. */
export function ownedItems(player: Player): ItemKind[] {
  return ITEM_KINDS.filter((item) => player.inventory[item]);
}

export function rankOf(fighter: Fighter, item: ItemKind): number {
  return isEnemy(fighter) ? 0 : (fighter.inventory[item]?.rank ?? 0);
}

/** The items that count: the player's current loadout, or what an enemy wields. */
export function wielded(fighter: Fighter): readonly ItemKind[] {
  if (!isEnemy(fighter)) {
    return fighter.loadouts[fighter.current] ?? [];
  }
  const carried = fighter.gear.map(({ kind }) => kind);
  return natureOf(fighter).wields?.filter((item) => carried.includes(item)) ?? carried;
}

function ranked(amount: number, rank: number): number {
  return Math.round((amount * (100 + RANK_PERCENT * rank)) / 100);
}

function bonusAtRank(item: ItemKind, rank: number, bonus: Bonus): number {
  const amount = ITEMS[item].bonuses[bonus] ?? 0;
  return amount <= 0 || 'fixed' in BONUSES[bonus] ? amount : ranked(amount, rank);
}

function bonusesBy(amountOf: (bonus: Bonus) => number): Bonuses {
  const entries = BONUS_NAMES.map((bonus) => [bonus, amountOf(bonus)]);
  return Object.fromEntries(entries.filter(([, amount]) => amount !== 0));
}

/** What one item gives at a rank. */
export function bonusesAtRank(item: ItemKind, rank: number): Bonuses {
  return bonusesBy((bonus) => bonusAtRank(item, rank, bonus));
}

/** What using an item does at a rank, before any bonus. */
export function actionAtRank(item: ItemKind, rank: number): Action {
  const { action } = ITEMS[item];
  if (!action) {
    throw new Error(`The item "${item}" is passive`);
  }
  const healing = action.heal && { heal: ranked(action.heal, rank) };
  return rank === 0 ? action : { ...action, damage: ranked(action.damage, rank), ...healing };
}

export function bonusOf(fighter: Fighter, bonus: Bonus): number {
  let total = isEnemy(fighter) ? (natureOf(fighter).bonuses?.[bonus] ?? 0) : 0;
  for (const item of wielded(fighter)) {
    total += bonusAtRank(item, rankOf(fighter, item), bonus);
  }
  return total;
}

/** Every bonus that is not zero. For another loadout, pass `inLoadout(player, index)`. */
export function totalsOf(fighter: Fighter): Bonuses {
  return bonusesBy((bonus) => bonusOf(fighter, bonus));
}

/** The player as they would be after switching to the loadout with this index, from 0. */
export function inLoadout(player: Player, index: number): Player {
  return { ...player, current: index };
}

/** What an item, or a bare blow, does in this fighter's hands. Damage is before bonuses. */
export function actionOf(state: State, fighter: Fighter, means: ItemKind | 'body'): Action {
  const worldPercent = isEnemy(fighter) ? themeAt(state.world.depth).damagePercent : 100;
  if (means === 'body') {
    const damage = isEnemy(fighter) ? ENEMIES[fighter.kind].bite : PLAYER.fistDamage;
    return { ...PLAIN_BLOW, damage: percentOf(damage, worldPercent) };
  }
  const action = actionAtRank(means, rankOf(fighter, means));
  const cooldown = action.cooldown - percentOf(action.cooldown, bonusOf(fighter, 'haste'));
  if (!isEnemy(fighter)) {
    return { ...action, cooldown };
  }
  const damage = percentOf(action.damage, percentOf(worldPercent, HUNTING.itemDamagePercent));
  return { ...action, cooldown, damage, range: Math.min(action.range, HUNTING.longestRange) };
}

/** The turns until the item can be used: 0 when it is ready. */
export function cooldownLeft(state: State, fighter: Fighter, item: ItemKind): number {
  const held = isEnemy(fighter)
    ? fighter.gear.find(({ kind }) => kind === item)
    : fighter.inventory[item];
  return Math.max(0, (held?.readyOn ?? 0) - state.turn);
}

/** The active items that count, and are ready. */
export function readyItems(state: State, fighter: Fighter): ActiveKind[] {
  return wielded(fighter)
    .filter(isActive)
    .filter((item) => cooldownLeft(state, fighter, item) === 0);
}

/** How many turns a step onto the cell takes. */
export function stepTurns(state: State, fighter: Fighter, cell: Point): 1 | 2 {
  const nature = isEnemy(fighter) ? natureOf(fighter) : undefined;
  const isBogged =
    terrainAt(state, cell).slow && nature?.travels !== 'flies' && !bonusOf(fighter, 'surefoot');
  return isBogged || nature?.lumbers || hasStatus(state, fighter, 'slowed') ? 2 : 1;
}
