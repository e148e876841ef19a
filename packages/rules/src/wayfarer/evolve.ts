import type { Point } from '@runelog/core';
import { type Evolutions, evolver, unchanged } from '../shared/events.ts';
import type { Event, EventOf } from './events.ts';
import type { ItemKind } from './kinds.ts';
import { enemyById, fighterById } from './queries/fighters.ts';
import { blankRegions, cellKey, regionOf, remember } from './regions.ts';
import { unpackRow } from './run-length.ts';
import { type Enemy, type Loot, PLAYER_ID, type State } from './state.ts';

function place(thing: { x: number; y: number }, cell: Point): void {
  thing.x = cell.x;
  thing.y = cell.y;
}

function addLoot(state: State, { x, y, gold, items, blessing }: Loot): void {
  const { loot } = regionOf(state, { x, y });
  const pile = loot[cellKey({ x, y })] ?? { gold: 0, items: [], blessing: 0 };
  loot[cellKey({ x, y })] = {
    x,
    y,
    gold: pile.gold + gold,
    items: [...pile.items, ...items],
    blessing: pile.blessing + blessing,
  };
}

function newEnemy({ enemy: id, kind, x, y, hp }: EventOf<'enemyStirred' | 'enemySummoned'>): Enemy {
  return {
    id,
    kind,
    x,
    y,
    hp,
    maxHp: hp,
    gear: [],
    hunting: false,
    phase: 0,
    statuses: {},
    readyOn: 0,
  };
}

function makeWhole({ player }: State, moreHp: number): void {
  player.maxHp += moreHp;
  player.hp = player.maxHp;
  player.wounds = 0;
}

function gainGold(state: State, amount: number): void {
  state.player.gold += amount;
  state.tally.goldFound += amount;
}

function heldBy(state: State, id: number, item: ItemKind): { readyOn: number; rank?: number } {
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

const EVOLUTIONS: Evolutions<State, Event> = {
  playerCreated(state, { kit, size, hp, gold }) {
    Object.assign(state, { kit, size });
    Object.assign(state.player, { hp, maxHp: hp, gold });
  },
  worldCreated(state, { world, arrival, stock }) {
    state.world = { ...world, terrain: world.terrain.map(unpackRow) };
    state.regions = blankRegions(world.width, world.height);
    Object.assign(state, { stock, enemies: {}, templeWon: false });
    place(state.player, arrival);
  },
  worldPeopled(state, { dormant, loot }) {
    for (const enemy of dormant) {
      regionOf(state, enemy).dormant[enemy.id] = enemy;
    }
    for (const pile of loot) {
      addLoot(state, pile);
    }
  },
  sighted(state, { x, y, rows }) {
    for (const [down, row] of rows.entries()) {
      for (let across = 0; row >>> across > 0 && across < 32; across += 1) {
        if ((row >>> across) & 1) {
          remember(state, { x: x + across, y: y + down });
        }
      }
    }
  },
  templeWon(state, { points }) {
    state.templeWon = true;
    state.tally.temples += 1;
    state.tally.points += points;
  },
  departed(state) {
    state.player.statuses = {};
  },
  gameWon(state) {
    state.outcome = 'won';
  },
  playerDied(state, { cause }) {
    state.outcome = 'lost';
    state.player.killedBy = cause;
  },
  turnEnded(state) {
    state.turn += 1;
  },

  moved: (state, event) => place(fighterById(state, event.actor), event),
  waited: unchanged,

  enemyStirred(state, event) {
    const home = { x: event.x, y: event.y };
    delete regionOf(state, home).dormant[event.enemy];
    state.enemies[event.enemy] = { ...newEnemy(event), home, gear: event.gear };
  },
  enemyWithdrew(state, { enemy: id }) {
    const { home, kind } = enemyById(state, id);
    if (home) {
      regionOf(state, home).dormant[id] = { id, kind, x: home.x, y: home.y };
    }
    delete state.enemies[id];
  },
  enemySummoned(state, event) {
    state.enemies[event.enemy] = { ...newEnemy(event), hunting: true, readyOn: state.turn + 1 };
  },
  enemyAlerted(state, { enemy }) {
    enemyById(state, enemy).hunting = true;
  },
  enemyDelayed(state, { enemy, readyOn }) {
    enemyById(state, enemy).readyOn = readyOn;
  },
  threatMade(state, { enemy, item, cells, landsOn }) {
    enemyById(state, enemy).threat = { item, cells, landsOn };
  },
  threatEnded(state, { enemy }) {
    delete enemyById(state, enemy).threat;
  },
  phaseBegan(state, { enemy, phase }) {
    enemyById(state, enemy).phase = phase;
  },
  enemyDefeated(state, { enemy, points }) {
    delete state.enemies[enemy];
    state.tally.kills += 1;
    state.tally.points += points;
  },
  lootDropped: (state, event) => addLoot(state, { ...event, blessing: 0 }),

  itemUsed(state, { actor, item, readyOn }) {
    heldBy(state, actor, item).readyOn = readyOn;
  },
  damaged(state, { target, by, amount, hp, combo, wounds = 0 }) {
    fighterById(state, target).hp = hp;
    state.player.wounds += wounds;
    state.tally[target === PLAYER_ID ? 'damageTaken' : 'damageDealt'] += amount;
    state.tally.combos += combo && by === PLAYER_ID ? 1 : 0;
  },
  healed(state, { target, amount }) {
    fighterById(state, target).hp += amount;
  },
  statusGained(state, { target, status, endsOn }) {
    fighterById(state, target).statuses[status] = endsOn;
  },
  statusLost(state, { target, status }) {
    delete fighterById(state, target).statuses[status];
  },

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

export const EVENT_TYPES = Object.keys(EVOLUTIONS);

export const evolve = evolver('Wayfarer', EVOLUTIONS);
