// The player's knight.
import * as v from 'valibot';
import { count, positive } from '../../shared/numbers.ts';
import { body, facing, integer } from './body.ts';
import { PIXEL } from './space.ts';

/** The three skill buttons work the knight's active abilities, in the order they were learnt. */
export const SKILL_BUTTONS = ['skill1', 'skill2', 'skill3'] as const;
export const BUTTONS = [
  'left',
  'right',
  'down',
  'jump',
  'attack',
  'roll',
  ...SKILL_BUTTONS,
] as const;

export const ACTIVE_ABILITY_IDS = ['fireball', 'dash', 'quake', 'ward', 'mend'] as const;
export const ABILITY_IDS = [
  ...ACTIVE_ABILITY_IDS,
  'spring',
  'reach',
  'fury',
  'leech',
  'thorns',
] as const;

const ACTS = ['none', 'slash', 'roll', 'dash', 'reel', 'fallen'] as const;

export type Button = (typeof BUTTONS)[number];
export type AbilityId = (typeof ABILITY_IDS)[number];
export type ActiveAbilityId = (typeof ACTIVE_ABILITY_IDS)[number];
export type Act = (typeof ACTS)[number];

export const knightSchema = v.strictObject({
  ...body,
  facing,
  hp: count,
  maxHp: positive,
  mp: count,
  maxMp: positive,
  abilities: v.array(v.picklist(ABILITY_IDS)),
  held: v.array(v.picklist(BUTTONS)),
  /** When each button was last pressed, until the knight has acted on that press. */
  pressedAt: v.record(v.picklist(BUTTONS), count),
  isGrounded: v.boolean(),
  /** When it walked off an edge, until it jumps or lands. */
  steppedOffAt: v.optional(count),
  /** Jumps made in mid-air since it last stood. */
  airJumps: count,
  /** The act holds from `actSince`, while the tick is less than `actUntil`. */
  act: v.picklist(ACTS),
  actSince: count,
  actUntil: count,
  /** What this act has struck, so that it strikes nothing twice. */
  struck: v.array(integer),
  rollReadyAt: count,
  /** Both hold while the tick is less than them. */
  invincibleUntil: count,
  wardedUntil: count,
});

export type Knight = v.InferOutput<typeof knightSchema>;

/** Rested, with no abilities, at the top left corner. */
export function freshKnight(maxHp: number, maxMp: number): Knight {
  return {
    x: 0,
    y: 0,
    width: 3 * PIXEL,
    height: 5 * PIXEL,
    vx: 0,
    vy: 0,
    facing: 1,
    hp: maxHp,
    maxHp,
    mp: maxMp,
    maxMp,
    abilities: [],
    held: [],
    pressedAt: {},
    isGrounded: true,
    airJumps: 0,
    act: 'none',
    actSince: 0,
    actUntil: 0,
    struck: [],
    rollReadyAt: 0,
    invincibleUntil: 0,
    wardedUntil: 0,
  };
}
