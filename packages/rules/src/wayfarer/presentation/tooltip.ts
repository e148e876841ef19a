// An item's numbers, beside those of what the player has equipped.
import type { TableRow } from '@runelog/core';
import type { Offer } from '../../shared/presentation/choices.ts';
import { BONUSES } from '../content/bonuses.ts';
import { HIGHEST_RANK, ITEMS } from '../content/items.ts';
import { actionAtRank, bonusesAtRank, bonusOf, isActive, rankOf, wielded } from '../queries.ts';
import type { ActiveKind, ItemKind } from '../state/kinds.ts';
import type { Player, State } from '../state.ts';
import {
  aboutItem,
  bonusAmount,
  bonusEntries,
  figuresOf,
  ownedName,
  rankedName,
} from './item-words.ts';
import { itemIcon } from './looks.ts';

/** The equipped item that does the most nearly the same job, if any does one like it. */
function rivalOf(player: Player, item: ActiveKind, rank: number): ActiveKind | undefined {
  const own = actionAtRank(item, 0);
  const likeness = (other: ActiveKind): number => {
    const { ranged, damage } = actionAtRank(other, 0);
    const matches = [ranged === own.ranged, other === item];
    return matches.filter(Boolean).length * 100 - Math.abs(damage - own.damage);
  };
  return wielded(player)
    .filter(isActive)
    .filter((other) => actionAtRank(other, 0).damage > 0 === own.damage > 0)
    .filter((other) => other !== item || rankOf(player, item) !== rank)
    .toSorted((left, right) => likeness(right) - likeness(left))[0];
}

function activeTable(player: Player, item: ActiveKind, rank: number): TableRow[] {
  const rival = rivalOf(player, item, rank);
  const theirs = rival && figuresOf(actionAtRank(rival, rankOf(player, rival)));
  const rows = Object.entries(figuresOf(actionAtRank(item, rank))).map(([name, value]) => ({
    cells: [name, value || 'none', ...(theirs ? [theirs[name] || 'none'] : [])],
  }));
  const equipped = rival ? [`Your ${ownedName(player, rival)}`] : [];
  return [{ cells: ['', rankedName(item, rank), ...equipped] }, ...rows];
}

function passiveTable(player: Player, item: ItemKind, rank: number): TableRow[] {
  const isWorn = wielded(player).includes(item);
  const counted = isWorn ? bonusesAtRank(item, rankOf(player, item)) : {};
  const rows = bonusEntries(bonusesAtRank(item, rank)).map(([bonus, amount]): TableRow => {
    const now = bonusOf(player, bonus);
    const totals = new Set([now, now - (counted[bonus] ?? 0) + amount]);
    const change = [...totals].map((total) => bonusAmount(bonus, total)).join(' -> ');
    return {
      cells: [BONUSES[bonus].label, bonusAmount(bonus, amount), change],
      colour: amount > 0 ? 'green' : 'red',
    };
  });
  return [{ cells: ['', rankedName(item, rank), `Loadout ${player.current + 1}`] }, ...rows];
}

function offerAtRank({ player }: State, item: ItemKind, rank: number): Offer<State> {
  return {
    icon: itemIcon(item),
    label: rankedName(item, rank),
    colour: ITEMS[item].colour,
    detail: aboutItem(item),
    table: isActive(item) ? activeTable(player, item, rank) : passiveTable(player, item, rank),
  };
}

export function ownedOffer(state: State, item: ItemKind): Offer<State> {
  return offerAtRank(state, item, rankOf(state.player, item));
}

/** For one that could be bought or picked up. A second of its kind raises the first one's rank. */
export function newOffer(state: State, item: ItemKind): Offer<State> {
  const owned = state.player.inventory[item];
  if (!owned) {
    return offerAtRank(state, item, 0);
  }
  const offer = offerAtRank(state, item, Math.min(owned.rank + 1, HIGHEST_RANK));
  const fate = owned.rank < HIGHEST_RANK ? 'It improves yours.' : 'Yours can be no better.';
  return { ...offer, detail: `${offer.detail} ${fate}` };
}
