// Enemies and bosses.
import * as v from 'valibot';
import { count, positive } from '../../shared/numbers.ts';
import { body, box, facing, integer } from './body.ts';
import { ABILITY_IDS } from './knight.ts';

export const ENEMY_KINDS = [
  'blue-slime',
  'orange-slime',
  'green-frog',
  'blue-frog',
  'one-eye-bat',
] as const;
export const MINI_BOSS_KINDS = ['slime-knight', 'frog-wizard', 'bad-bat'] as const;
export const BOSS_KINDS = [...MINI_BOSS_KINDS, 'meow-knight'] as const;
/** The double is what the Bad Bat makes of itself. */
export const FOE_KINDS = [...ENEMY_KINDS, ...BOSS_KINDS, 'bat-double'] as const;

/** Each of these says that an attack is coming. */
export const WARNING_MOVES = [
  'rise',
  'aim',
  'crouch',
  'shriek',
  'brace',
  'conjure',
  'swell',
  'wind-up',
  'chant',
] as const;

export const MOVES = [
  ...WARNING_MOVES,
  'arrive',
  'idle',
  'walk',
  'rest',
  'dig',
  'tunnel',
  'erupt',
  'spit',
  'roll',
  'leap',
  'hang',
  'fly',
  'dash',
  'throw',
  'fade',
  'appear',
  'shield',
  'bounce',
  'split',
  'slash',
  'summon',
  'reel',
  'die',
] as const;

export type FoeKind = (typeof FOE_KINDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];
export type BossKind = (typeof BOSS_KINDS)[number];
export type Move = (typeof MOVES)[number];

export const foeSchema = v.strictObject({
  id: positive,
  /** Whose dice it rolls. */
  subject: count,
  kind: v.picklist(FOE_KINDS),
  ...body,
  facing,
  hp: count,
  maxHp: positive,
  damage: positive,
  /** It makes this move from `since`, and chooses the next at `until`. */
  move: v.picklist(MOVES),
  since: count,
  until: count,
  /** Where the move will do harm, or is doing it, other than by touch. */
  target: v.optional(v.strictObject(box)),
  /** The velocity that it will set off with, once its warning is over. */
  launch: v.optional(v.strictObject({ vx: integer, vy: integer })),
  /** Which of the knight's abilities the Meow Knight is readying or using in this move. */
  ability: v.optional(v.picklist(ABILITY_IDS)),
  hurtAt: v.optional(count),
});

export type Foe = v.InferOutput<typeof foeSchema>;

/** What holds for one move only. */
export type MoveDetails = Pick<Foe, 'target' | 'launch' | 'ability'>;
