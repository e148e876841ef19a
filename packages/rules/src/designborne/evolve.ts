import type { Point } from '@runelog/core';
import { type Evolutions, evolver, unchanged } from '../shared/events.ts';
import { sameCell } from '../shared/grid.ts';
import type { Event } from './events.ts';
import { currentMap, enemyById, gateAt } from './queries.ts';
import {
  BOSS_ID,
  type GameMap,
  GROUND,
  type ItemKind,
  type Pile,
  PLAYER_ID,
  type Place,
  pileKey,
  type State,
} from './state.ts';

function fighter(state: State, id: number): State['player'] | State['enemies'][string] {
  return id === PLAYER_ID ? state.player : enemyById(state, id);
}

function add(pile: Pile, item: ItemKind, count: number): void {
  const total = (pile[item] ?? 0) + count;
  if (total === 0) {
    delete pile[item];
  } else {
    pile[item] = total;
  }
}

function addToGround(map: GameMap, cell: Point, item: ItemKind, count: number): void {
  const key = pileKey(cell);
  const pile = { ...map.items[key] };
  add(pile, item, count);
  if (Object.keys(pile).length === 0) {
    delete map.items[key];
  } else {
    map.items[key] = pile;
  }
}

function addGate(map: GameMap, { x, y, to }: Point & { to: Place }): void {
  const row = map.terrain[y] ?? '';
  map.terrain[y] = row.slice(0, x) + GROUND.gate + row.slice(x + 1);
  map.spawners = map.spawners.filter((spawner) => !sameCell(spawner, { x, y }));
  map.gates.push({ x, y, locked: true, to });
}

function credit(state: State, account: 'banked' | 'earned', amount: number): void {
  state.player.runes += amount;
  state.ledger[account] += amount;
}

function debit(state: State, account: 'paid' | 'taken', amount: number): void {
  state.player.runes -= amount;
  state.ledger[account] += amount;
}

const EVOLUTIONS: Evolutions<State, Event> = {
  mapCreated(state, { map, terrain }) {
    state.maps[map].terrain = terrain;
  },
  spawnerPlaced(state, { map, id, spawns, x, y }) {
    state.maps[map].spawners.push({ id, spawns, x, y });
  },
  gatePlaced: (state, event) => addGate(state.maps[event.map], event),
  itemPlaced: (state, event) => addToGround(state.maps[event.map], event, event.item, event.count),
  travellerPlaced(state, { map, x, y }) {
    state.traveller = { map, x, y };
  },
  playerCreated(state, { map, x, y, hp, stamina }) {
    Object.assign(state.player, { map, x, y, hp, maxHp: hp, stamina, maxStamina: stamina });
  },

  moved(state, { actor, x, y }) {
    const mover = fighter(state, actor);
    mover.x = x;
    mover.y = y;
  },
  waited: unchanged,
  gateUnlocked(state, event) {
    const gate = gateAt(currentMap(state), event);
    if (gate) {
      gate.locked = false;
    }
  },
  gateEntered(state, { map, x, y }) {
    Object.assign(state.player, { map, x, y });
  },
  enemySpawned(state, { enemy: id, kind, map, x, y, hp }) {
    state.enemies[id] = { id, kind, map, x, y, hp, maxHp: hp, following: false };
  },
  startedFollowing(state, { enemy }) {
    enemyById(state, enemy).following = true;
  },
  fellIntoVoid(state, { enemy }) {
    delete state.enemies[enemy];
  },

  missed: unchanged,
  damaged(state, { target, hp }) {
    fighter(state, target).hp = hp;
  },
  enemyDefeated(state, { enemy, kind }) {
    if (enemy === BOSS_ID) {
      const { x, y } = enemyById(state, enemy);
      state.bossFell = { x, y };
    }
    state.kills[kind] = (state.kills[kind] ?? 0) + 1;
    delete state.enemies[enemy];
  },
  lootDropped: (state, event) => addToGround(currentMap(state), event, event.item, event.count),
  gateRose: (state, event) => addGate(currentMap(state), event),
  staminaSpent(state, { amount }) {
    state.player.stamina -= amount;
  },
  focusStarted(state, { bonusPercent, turns }) {
    state.player.focus = { bonusPercent, turnsLeft: turns };
  },
  focusWaned({ player }, { turnsLeft }) {
    if (player.focus) {
      player.focus.turnsLeft = turnsLeft;
    }
  },
  focusEnded(state) {
    delete state.player.focus;
  },

  itemTaken(state, { item, count }) {
    addToGround(currentMap(state), state.player, item, -count);
    add(state.player.inventory, item, count);
  },
  itemDropped(state, { item, count }) {
    add(state.player.inventory, item, -count);
    addToGround(currentMap(state), state.player, item, count);
  },
  itemUsed: (state, { item, count }) => add(state.player.inventory, item, -count),
  drank: unchanged,
  healed(state, { target, amount }) {
    fighter(state, target).hp += amount;
  },
  staminaRestored(state, { amount }) {
    state.player.stamina += amount;
  },
  maxHpRaised(state, { amount }) {
    state.player.maxHp += amount;
  },
  runesBanked: (state, { amount }) => credit(state, 'banked', amount),

  bought(state, { item, price }) {
    debit(state, 'paid', price);
    add(state.player.inventory, item, 1);
  },
  purchaseFailed: unchanged,
  purchaseSwindled: (state, { price }) => debit(state, 'taken', price),
  sold(state, { item, price }) {
    add(state.player.inventory, item, -1);
    credit(state, 'earned', price);
  },
  saleSwindled(state, { item, taken }) {
    add(state.player.inventory, item, -1);
    debit(state, 'taken', taken);
  },

  weatherChanged(state, { weather }) {
    state.weather = weather;
  },
  turnEnded(state, { turn }) {
    state.turn = turn + 1;
  },
  playerDied(state, { cause }) {
    state.player.hp = 0;
    state.player.killedBy = cause;
    state.outcome = 'lost';
  },
  retired(state) {
    state.outcome = 'won';
  },
};

export const EVENT_TYPES = Object.keys(EVOLUTIONS) as Event['type'][];

export const evolve = evolver<State, Event>('Designborne', EVOLUTIONS);
