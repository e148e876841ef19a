import * as v from 'valibot';
import { count, positive } from '../shared/numbers.ts';

export const HERO_IDS = ['hero1', 'hero2', 'hero3', 'hero4'] as const;
export const ENEMY_IDS = ['enemy1', 'enemy2', 'enemy3', 'enemy4', 'enemy5'] as const;
export const CLASS_IDS = ['knight', 'engineer', 'thief', 'black-mage', 'white-mage'] as const;
export const SPELL_IDS = ['thunder', 'fire', 'cure', 'poison', 'paralysis'] as const;

/** In the order in which they act at the start of a turn. */
export const STATUS_IDS = ['poison', 'burn', 'paralysis'] as const;

export const ENEMY_KINDS = [
  'bat',
  'goblin',
  'wolf',
  'spider',
  'imp',
  'crab',
  'ghoul',
  'ogre',
  'golem',
  'dragon',
] as const;

/** There is one of each in the world. */
export const WEAPON_IDS = [
  'dirk',
  'kris',
  'stiletto',
  'sabre',
  'claymore',
  'moonblade',
  'flamberge',
  'hatchet',
  'greataxe',
  'tomahawk',
  'earthsplit',
  'shortbow',
  'arbalest',
  'stormbow',
  'wand',
  'crook',
  'sceptre',
  'runestaff',
  'willow',
  'starstaff',
] as const;

export type HeroId = (typeof HERO_IDS)[number];
export type EnemyId = (typeof ENEMY_IDS)[number];
export type FighterId = HeroId | EnemyId;
export type ClassId = (typeof CLASS_IDS)[number];
export type SpellId = (typeof SPELL_IDS)[number];
export type StatusId = (typeof STATUS_IDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type WeaponId = (typeof WEAPON_IDS)[number];

/** What a hero can fight with. */
export type Arms = WeaponId | 'hands';

const fighterId = v.picklist([...HERO_IDS, ...ENEMY_IDS]);
const weapon = v.picklist(WEAPON_IDS);
const enemyKind = v.picklist(ENEMY_KINDS);

const body = {
  hp: count,
  maxHp: positive,
  defence: count,
  /** `damage` is dealt at the start of each of the `turns` that are left. */
  statuses: v.record(v.picklist(STATUS_IDS), v.strictObject({ damage: count, turns: positive })),
};

const hero = v.strictObject({
  id: v.picklist(HERO_IDS),
  class: v.picklist(CLASS_IDS),
  ...body,
  mana: count,
  maxMana: count,
  weapon: v.optional(weapon),
});

const enemy = v.strictObject({
  id: v.picklist(ENEMY_IDS),
  kind: enemyKind,
  ...body,
  attack: positive,
  weight: positive,
});

export const stateSchema = v.strictObject({
  phase: v.picklist(['mustering', 'fighting', 'resting', 'won', 'lost']),
  battles: positive,
  battlesWon: count,
  /** The enemies of each battle, from left to right. */
  bands: v.array(v.pipe(v.array(enemyKind), v.minLength(1), v.maxLength(ENEMY_IDS.length))),
  /** Virtual time, from 0 in each battle. */
  time: count,
  /** The fallen keep their places, with no HP. */
  fighters: v.strictObject({
    ...v.entriesFromList(HERO_IDS, v.optional(hero)),
    ...v.entriesFromList(ENEMY_IDS, v.optional(enemy)),
  }),
  active: v.optional(fighterId),
  /** All who wait for a turn, the soonest first. */
  queue: v.array(v.strictObject({ fighter: fighterId, at: count })),
  inventory: v.array(weapon),
  lostWeapons: v.array(weapon),
  /** Every weapon that the party has ever had, the newest last. */
  acquired: v.array(weapon),
  kills: v.record(enemyKind, positive),
  totals: v.strictObject({ turns: count, spells: count, dealt: count, taken: count }),
  /** The most dangerous enemy left standing over a fallen party. */
  beatenBy: v.optional(enemyKind),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Hero = v.InferOutput<typeof hero>;
export type Enemy = v.InferOutput<typeof enemy>;
export type Fighter = Hero | Enemy;
export type Turn = State['queue'][number];

export function initial(): State {
  return {
    phase: 'mustering',
    battles: 1,
    battlesWon: 0,
    bands: [],
    time: 0,
    fighters: {},
    queue: [],
    inventory: [],
    lostWeapons: [],
    acquired: [],
    kills: {},
    totals: { turns: 0, spells: 0, dealt: 0, taken: 0 },
  };
}
