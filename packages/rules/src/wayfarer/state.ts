import type { Point } from '@runelog/core';
import * as v from 'valibot';
import { count, positive } from '../shared/numbers.ts';
import {
  ENEMY_KINDS,
  ITEM_KINDS,
  KIT_IDS,
  LAIR_KINDS,
  SIZE_IDS,
  STATUS_KINDS,
  THEME_IDS,
} from './state/kinds.ts';

export const PLAYER_ID = 0;
const LOADOUT_COUNT = 3;
export const LOADOUT_SIZE = 10;
/** The side of a region, in cells. */
export const REGION_SIDE = 16;

const cell = { x: count, y: count };
const point = v.strictObject(cell);
const box = { ...cell, width: count, height: count };
const itemKind = v.picklist(ITEM_KINDS);
const enemyKind = v.picklist(ENEMY_KINDS);

/** The turn on which each status is over. One that is past may still be listed. */
const statuses = v.record(v.picklist(STATUS_KINDS), count);

const item = v.strictObject({ id: positive, kind: itemKind });

/** The player has one of a kind at most: another of the same raises its `rank`. */
const owned = v.strictObject({ id: positive, rank: count, readyOn: count });

const gear = v.strictObject({ ...item.entries, dropPercent: count, readyOn: count });

/** A heavy attack that has been announced. It lands after the player acts on turn `landsOn`. */
const threat = v.strictObject({ item: itemKind, cells: v.array(point), landsOn: count });

const enemy = v.strictObject({
  id: positive,
  kind: enemyKind,
  ...cell,
  /** Where it returns to. One that was summoned has none, and is worth nothing. */
  home: v.optional(point),
  hp: positive,
  maxHp: positive,
  gear: v.array(gear),
  hunting: v.boolean(),
  /** 0, or how many of a boss's later phases have begun. */
  phase: count,
  statuses,
  /** The first turn on which it can act again. */
  readyOn: count,
  threat: v.optional(threat),
});

/** An enemy that is too far off to matter. It gets its numbers when the player comes near. */
const dormant = v.strictObject({ id: positive, kind: enemyKind, ...cell });

/** A `blessing` is a shrine's: that much more maximum HP, and every wound closed. */
const loot = v.strictObject({ ...cell, gold: count, items: v.array(item), blessing: count });

/** All that changes far from the player is kept by region, so that a turn never touches it. */
const region = v.strictObject({
  /** For each row, a bit for each cell that has been seen, from the west. */
  seen: v.pipe(v.array(count), v.length(REGION_SIDE)),
  dormant: v.record(v.string(), dormant),
  /** By `x,y`. */
  loot: v.record(v.pipe(v.string(), v.regex(/^\d+,\d+$/)), loot),
});

/** Never changed, only replaced by the next. */
const world = v.strictObject({
  /** From 1. */
  depth: count,
  theme: v.picklist(THEME_IDS),
  name: v.string(),
  width: count,
  height: count,
  /** A symbol of `content/terrain.ts` for each cell. */
  terrain: v.array(v.string()),
  /** The box includes the walls and gates. */
  town: v.strictObject({ ...box, name: v.string(), shop: point, healer: point }),
  temple: v.strictObject({ ...box, altar: point }),
  /** Each is at the cell of its hoard. */
  lairs: v.array(v.strictObject({ kind: v.picklist(LAIR_KINDS), ...cell })),
});

const player = v.strictObject({
  id: v.literal(PLAYER_ID),
  ...cell,
  hp: count,
  maxHp: positive,
  /** HP that only the healer or a shrine gives back. */
  wounds: count,
  gold: count,
  statuses,
  inventory: v.record(itemKind, owned),
  loadouts: v.pipe(v.array(v.array(itemKind)), v.length(LOADOUT_COUNT)),
  /** The index of the loadout in use. Commands and events number loadouts from 1. */
  current: v.pipe(count, v.maxValue(LOADOUT_COUNT - 1)),
  killedBy: v.optional(v.picklist([...ENEMY_KINDS, ...STATUS_KINDS])),
});

const TALLIES = [
  'points',
  'kills',
  'temples',
  'shrines',
  'itemsFound',
  'goldFound',
  'damageDealt',
  'damageTaken',
  'combos',
  'switches',
  'trainings',
] as const;

export const stateSchema = v.strictObject({
  /** The turn about to be played, from 1. */
  turn: positive,
  outcome: v.picklist(['playing', 'won', 'lost']),
  kit: v.picklist(KIT_IDS),
  size: v.picklist(SIZE_IDS),
  player,
  tally: v.strictObject(v.entriesFromList(TALLIES, count)),
  world,
  /** Whether this world's boss has fallen, so that the altar leads on. */
  templeWon: v.boolean(),
  stock: v.array(item),
  /** Only those near the player, by id. */
  enemies: v.record(v.string(), enemy),
  /** By row, then column. */
  regions: v.array(v.array(region)),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Player = State['player'];
export type World = State['world'];
export type Killer = NonNullable<Player['killedBy']>;
export type Enemy = v.InferOutput<typeof enemy>;
export type Fighter = Player | Enemy;
export type Dormant = v.InferOutput<typeof dormant>;
export type Item = v.InferOutput<typeof item>;
export type Gear = v.InferOutput<typeof gear>;
export type Threat = v.InferOutput<typeof threat>;
export type Loot = v.InferOutput<typeof loot>;
export type Region = v.InferOutput<typeof region>;

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export function initial(): State {
  const origin = (): Point => ({ x: 0, y: 0 });
  const nowhere = { x: 0, y: 0, width: 0, height: 0 };
  return {
    turn: 1,
    outcome: 'playing',
    kit: 'warden',
    size: 'small',
    player: {
      id: PLAYER_ID,
      ...origin(),
      hp: 0,
      maxHp: 0,
      wounds: 0,
      gold: 0,
      statuses: {},
      inventory: {},
      loadouts: [[], [], []],
      current: 0,
    },
    tally: Object.fromEntries(TALLIES.map((name) => [name, 0])) as State['tally'],
    world: {
      depth: 0,
      theme: 'green',
      name: '',
      width: 0,
      height: 0,
      terrain: [],
      town: { ...nowhere, name: '', shop: origin(), healer: origin() },
      temple: { ...nowhere, altar: origin() },
      lairs: [],
    },
    templeWon: false,
    stock: [],
    enemies: {},
    regions: [],
  };
}
