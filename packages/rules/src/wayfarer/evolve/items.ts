import type { Evolutions } from '../../shared/events.ts';
import type { ItemEvent, TownEvent } from '../events.ts';
import { enemyById } from '../queries/fighters.ts';
import type { ItemKind } from '../state/kinds.ts';
import { cellKey, regionOf } from '../state/regions.ts';
import { PLAYER_ID, type State } from '../state.ts';

function makeWhole({ player }: State, moreHp: number): void {
  player.maxHp += moreHp;
  player.hp = player.maxHp;
  player.wounds = 0;
}

function gainGold(state: State, amount: number): void {
  state.player.gold += amount;
  state.tally.goldFound += amount;
}

export function heldBy(
  state: State,
  id: number,
  item: ItemKind,
): { readyOn: number; rank?: number } {
  const held =
    id === PLAYER_ID
      ? state.player.inventory[item]
      : enemyById(state, id).gear.find(({ kind }) => kind === item);
  if (!held) {
    throw new Error(`The fighter ${id} has no ${item}`);
  }
  return held;
}

function unequip({ player }: State, item: ItemKind, index: number): void {
  player.loadouts[index] = player.loadouts[index]?.filter((each) => each !== item) ?? [];
}

export const ITEM_EVOLUTIONS: Evolutions<State, ItemEvent | TownEvent> = {
  lootTaken(state, cell) {
    delete regionOf(state, cell).loot[cellKey(cell)];
  },
  goldGained: (state, { amount }) => gainGold(state, amount),
  itemGained(state, { id, item, cause }) {
    state.player.inventory[item] = { id, rank: 0, readyOn: 0 };
    state.tally.itemsFound += cause === 'found' ? 1 : 0;
  },
  itemTempered(state, { item, rank, cause }) {
    heldBy(state, PLAYER_ID, item).rank = rank;
    state.tally.itemsFound += cause === 'found' ? 1 : 0;
  },
  itemSalvaged(state, { gold }) {
    gainGold(state, gold);
    state.tally.itemsFound += 1;
  },
  blessed(state, { amount, cause }) {
    makeWhole(state, amount);
    state.tally.shrines += cause === 'shrine' ? 1 : 0;
  },
  equipped(state, { item, loadout }) {
    state.player.loadouts[loadout - 1]?.push(item);
  },
  unequipped: (state, { item, loadout }) => unequip(state, item, loadout - 1),
  loadoutSwitched(state, { loadout }) {
    state.player.current = loadout - 1;
    state.tally.switches += 1;
  },

  bought(state, { id, price }) {
    state.player.gold -= price;
    state.stock = state.stock.filter((item) => item.id !== id);
  },
  sold(state, { item, price }) {
    state.player.gold += price;
    delete state.player.inventory[item];
    for (const index of state.player.loadouts.keys()) {
      unequip(state, item, index);
    }
  },
  treated(state, { price }) {
    state.player.gold -= price;
    makeWhole(state, 0);
  },
  trained({ player, tally }, { price, amount }) {
    player.gold -= price;
    player.maxHp += amount;
    player.hp += amount;
    tally.trainings += 1;
  },
};
