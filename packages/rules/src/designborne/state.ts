import type { Point } from '@runelog/core';
import * as v from 'valibot';
import { count, positive } from '../shared/numbers.ts';

export const MAP_IDS = ['village', 'burialGround', 'woods', 'bossRoom'] as const;
export const ENEMY_KINDS = ['undead', 'soldier', 'keeper', 'wolf', 'boss'] as const;
export const ITEM_KINDS = [
  'broadsword',
  'knife',
  'hammer',
  'vial',
  'flask',
  'bloodberry',
  'key',
  'runes',
] as const;
export const WEAPON_KINDS = ['hands', 'broadsword', 'knife', 'hammer'] as const;

export type MapId = (typeof MAP_IDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type ItemKind = (typeof ITEM_KINDS)[number];
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** Spawned enemies take ids from 100 up: see `mechanics/spawning.ts`. */
export const PLAYER_ID = 0;
export const BOSS_ID = 1;
export const TRAVELLER_ID = 2;

/** The characters of a map's `terrain`. */
export const GROUND = {
  dirt: '.',
  floor: '_',
  wall: '#',
  puddle: '~',
  void: '+',
  gate: '=',
  graveyard: 'n',
  hut: 'h',
  bush: 'm',
} as const;

export type Ground = (typeof GROUND)[keyof typeof GROUND];

const cell = { x: count, y: count };
const place = { map: v.picklist(MAP_IDS), ...cell };
const enemyKind = v.picklist(ENEMY_KINDS);

/** How many of each item. Runes are counted one by one, and an item that ran out is absent. */
const pile = v.record(v.picklist(ITEM_KINDS), positive);

const enemy = v.strictObject({
  id: positive,
  kind: enemyKind,
  ...place,
  hp: positive,
  maxHp: positive,
  following: v.boolean(),
});

const gate = v.strictObject({ ...cell, locked: v.boolean(), to: v.strictObject(place) });

const spawner = v.strictObject({
  id: v.pipe(count, v.maxValue(99)),
  spawns: enemyKind,
  ...cell,
});

const gameMap = v.strictObject({
  terrain: v.array(v.pipe(v.string(), v.regex(/^[._#~+=nhm]*$/))),
  gates: v.array(gate),
  spawners: v.array(spawner),
  /** What lies on the ground, by `x,y`. */
  items: v.record(v.pipe(v.string(), v.regex(/^\d+,\d+$/)), pile),
});

export const stateSchema = v.strictObject({
  /** The turn about to be played, from 1. */
  turn: positive,
  weather: v.picklist(['sunny', 'rainy', 'calm']),
  outcome: v.picklist(['playing', 'won', 'lost']),
  player: v.strictObject({
    hp: count,
    maxHp: positive,
    stamina: count,
    maxStamina: positive,
    /** The wallet. Runes that were taken but not yet used are in the inventory. */
    runes: count,
    ...place,
    inventory: pile,
    focus: v.optional(v.strictObject({ bonusPercent: positive, turnsLeft: positive })),
    killedBy: v.optional(v.picklist([...ENEMY_KINDS, 'void', 'splash'])),
  }),
  /** All that ever went into the wallet and out of it. */
  ledger: v.strictObject({ banked: count, earned: count, paid: count, taken: count }),
  kills: v.record(enemyKind, positive),
  traveller: v.strictObject(place),
  /** The cell of the boss room where the boss was defeated. */
  bossFell: v.optional(v.strictObject(cell)),
  enemies: v.record(v.string(), enemy),
  maps: v.strictObject(v.entriesFromList(MAP_IDS, gameMap)),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Player = State['player'];
export type Weather = State['weather'];
export type Killer = NonNullable<Player['killedBy']>;
export type Enemy = v.InferOutput<typeof enemy>;
export type Gate = v.InferOutput<typeof gate>;
export type GameMap = v.InferOutput<typeof gameMap>;
export type Pile = v.InferOutput<typeof pile>;
export type Place = Gate['to'];

export function pileKey(cell: Point): string {
  return `${cell.x},${cell.y}`;
}

export function initial(): State {
  const blankMap = (): GameMap => ({ terrain: [], gates: [], spawners: [], items: {} });
  return {
    turn: 1,
    weather: 'calm',
    outcome: 'playing',
    player: {
      hp: 0,
      maxHp: 0,
      stamina: 0,
      maxStamina: 0,
      runes: 0,
      map: 'village',
      x: 0,
      y: 0,
      inventory: {},
    },
    ledger: { banked: 0, earned: 0, paid: 0, taken: 0 },
    kills: {},
    traveller: { map: 'woods', x: 0, y: 0 },
    enemies: {},
    maps: {
      village: blankMap(),
      burialGround: blankMap(),
      woods: blankMap(),
      bossRoom: blankMap(),
    },
  };
}
