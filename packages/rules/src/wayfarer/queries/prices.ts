import { percentOf } from '../../shared/numbers.ts';
import { RARITIES } from '../content/item-rows.ts';
import { ITEMS } from '../content/items.ts';
import { TOWN } from '../content/player.ts';
import type { ItemKind } from '../state/kinds.ts';
import type { State } from '../state.ts';

export function buyingPrice(item: ItemKind): number {
  return RARITIES[ITEMS[item].rarity].price;
}

export function sellingPrice(item: ItemKind, rank: number): number {
  return percentOf(buyingPrice(item) * (rank + 1), TOWN.sellPercent);
}

/** The healer takes what the player has, if that is less. */
export function healingPrice({ player }: State): number {
  return Math.min(player.gold, player.wounds * TOWN.goldPerWound);
}

export function trainingPrice({ tally }: State): number {
  return TOWN.trainingPrice + TOWN.trainingPriceRise * tally.trainings;
}
