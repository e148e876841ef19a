import * as v from 'valibot';
import { count, positive } from '../shared/numbers.ts';
import { LANES, LAST_BUILDING_COLUMN, TILE } from './state/field.ts';

export const LEVEL_IDS = ['ice', 'desert', 'lava'] as const;

export const TOWER_KINDS = [
  'gun',
  'mine',
  'income',
  'wall',
  'slow',
  'fire',
  'pierce',
  'stun',
] as const;

export const MOB_KINDS = [
  'snowling',
  'hare',
  'floe',
  'shard',
  'yeti',
  'scarab',
  'jackal',
  'scorpion',
  'cactus',
  'sphinx',
  'imp',
  'wisp',
  'magma',
  'ember',
  'golem',
  'dragon',
] as const;

/** What towers hurt mobs with. */
const TOWER_PROJECTILES = ['bullet', 'blast', 'frost', 'flame', 'spike', 'shock'] as const;
const MOB_PROJECTILES = ['snowball', 'icicle', 'sand', 'needle', 'spark', 'rock'] as const;
export const STATUS_IDS = ['slow', 'stun', 'burn'] as const;

export type LevelId = (typeof LEVEL_IDS)[number];
export type TowerKind = (typeof TOWER_KINDS)[number];
export type MobKind = (typeof MOB_KINDS)[number];
export type TowerProjectile = (typeof TOWER_PROJECTILES)[number];
export type MobProjectile = (typeof MOB_PROJECTILES)[number];
export type Projectile = TowerProjectile | MobProjectile;
export type StatusId = (typeof STATUS_IDS)[number];

const integer = v.pipe(v.number(), v.safeInteger());
const lane = v.pipe(positive, v.maxValue(LANES));
const mobKind = v.picklist(MOB_KINDS);
const projectile = v.picklist([...TOWER_PROJECTILES, ...MOB_PROJECTILES]);

/** A mob looks one tile ahead, so it may not walk more than that in a tick. */
const walkingSpeed = v.pipe(count, v.maxValue(TILE));

/** `speed` and `range` are in the units of a position. */
const weapon = v.strictObject({
  projectile,
  damage: positive,
  speed: positive,
  range: positive,
  reloadTicks: positive,
});

const tower = v.strictObject({
  id: positive,
  kind: v.picklist(TOWER_KINDS),
  column: v.pipe(positive, v.maxValue(LAST_BUILDING_COLUMN)),
  lane,
  hp: count,
  maxHp: positive,
  rank: positive,
  /** The scrap paid to build and upgrade it. */
  worth: count,
  /** The tick from which it can fire or pay again. */
  readyAt: count,
  weapon: v.optional(weapon),
});

const mob = v.strictObject({
  id: positive,
  /** Whose dice it rolls. */
  subject: count,
  kind: mobKind,
  wave: positive,
  lane,
  x: integer,
  hp: count,
  maxHp: positive,
  /** How far it walks in a tick when nothing hinders it. */
  speed: walkingSpeed,
  /** How far west it is walking each tick now. */
  pace: walkingSpeed,
  readyAt: count,
  weapon,
  /** Each status holds while the tick is less than this. */
  until: v.strictObject({ slow: count, stun: count, burn: count }),
  /** Taken each second while it burns. */
  burnDamage: count,
});

const shot = v.strictObject({
  id: positive,
  projectile,
  lane,
  x: integer,
  /** Eastward shots hurt mobs. Westward ones, whose velocity is negative, hurt towers. */
  velocity: integer,
  /** It falls once it has flown this far. */
  endX: integer,
  damage: positive,
  /** The mobs that it has hit, and those that dodged it. */
  struck: v.array(positive),
  missed: v.array(positive),
});

const entrant = v.strictObject({ kind: mobKind, lane });

export const stateSchema = v.strictObject({
  phase: v.picklist(['playing', 'won', 'lost']),
  level: v.picklist(LEVEL_IDS),
  tick: count,
  scrap: count,
  base: v.strictObject({ hp: count, maxHp: positive }),
  /** The latest wave to begin, from 1. The last of `waves` is the boss's. */
  wave: count,
  waves: positive,
  /** The announced wave, and the tick at which it begins. Absent once the last has begun. */
  next: v.optional(v.strictObject({ at: count, mobs: v.array(entrant) })),
  /** Those of the latest wave that are still to enter, the first of them at `entryAt`. */
  entering: v.array(entrant),
  entryAt: count,
  /** Towers, mobs and shots share one series of ids, and each list is in the order of its ids. */
  nextId: positive,
  towers: v.array(tower),
  mobs: v.array(mob),
  shots: v.array(shot),
  totals: v.strictObject({
    spawned: count,
    killed: count,
    arrived: count,
    built: count,
    towersLost: count,
    bounty: count,
    income: count,
    callRewards: count,
  }),
  /** The mob that felled the base. */
  beatenBy: v.optional(mobKind),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Tower = v.InferOutput<typeof tower>;
export type Mob = v.InferOutput<typeof mob>;
export type Shot = v.InferOutput<typeof shot>;
export type Weapon = v.InferOutput<typeof weapon>;
export type Entrant = v.InferOutput<typeof entrant>;

export function initial(): State {
  return {
    phase: 'playing',
    level: 'ice',
    tick: 0,
    scrap: 0,
    base: { hp: 1, maxHp: 1 },
    wave: 0,
    waves: 1,
    entering: [],
    entryAt: 0,
    nextId: 1,
    towers: [],
    mobs: [],
    shots: [],
    totals: {
      spawned: 0,
      killed: 0,
      arrived: 0,
      built: 0,
      towersLost: 0,
      bounty: 0,
      income: 0,
      callRewards: 0,
    },
  };
}
