// The player's knight: its part of the state, its events, and what they change.
import * as v from 'valibot';
import type { Evolutions, Of } from '../../shared/events.ts';
import { count, positive } from '../../shared/numbers.ts';
import { type Facing, PIXEL } from '../space.ts';
import type { State } from '../state.ts';
import { body, facing, integer, type Motion, setMotion } from './body.ts';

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

export type KnightEvent =
  | Of<'buttonsChanged', { held: readonly Button[] }>
  | Of<'knightMoved', Motion>
  | Of<'knightTurned', { facing: Facing }>
  | Of<'jumped', { from: 'ground' | 'air' }>
  | Of<'steppedOff'>
  | Of<'landed'>
  | Of<'slashed', { until: number }>
  | Of<'rolled', { until: number; readyAt: number }>
  | Of<'dashed', { until: number }>
  | Of<'blowLanded', { target: number }>
  | Of<'cast', { ability: ActiveAbilityId; button: Button; cost: number }>
  | Of<'warded', { until: number }>
  | Of<'mpRestored', { amount: number; cause: string }>
  | Of<'healed', { amount: number; cause: string }>
  | Of<
      'knightHurt',
      { amount: number; cause: string; vx: number; vy: number; until: number; safeUntil: number }
    >
  | Of<'knightFell', { cause: string; until: number }>;

function begin({ knight, tick }: State, act: Act, until: number): void {
  knight.act = act;
  knight.actSince = tick;
  knight.actUntil = until;
  knight.struck = [];
}

export const KNIGHT_EVOLUTIONS: Evolutions<State, KnightEvent> = {
  buttonsChanged({ knight, tick }, { held }) {
    for (const button of held.filter((each) => !knight.held.includes(each))) {
      knight.pressedAt[button] = tick;
    }
    knight.held = [...held];
  },
  knightMoved: ({ knight }, motion) => setMotion(knight, motion),
  knightTurned({ knight }, event) {
    knight.facing = event.facing;
  },
  jumped({ knight }, { from }) {
    knight.isGrounded = false;
    knight.airJumps += Number(from === 'air');
    delete knight.pressedAt.jump;
    delete knight.steppedOffAt;
  },
  steppedOff({ knight, tick }) {
    knight.isGrounded = false;
    knight.steppedOffAt = tick;
  },
  landed({ knight }) {
    knight.isGrounded = true;
    knight.airJumps = 0;
    delete knight.steppedOffAt;
  },
  slashed(state, { until }) {
    begin(state, 'slash', until);
    delete state.knight.pressedAt.attack;
  },
  rolled(state, { until, readyAt }) {
    begin(state, 'roll', until);
    state.knight.rollReadyAt = readyAt;
    delete state.knight.pressedAt.roll;
  },
  dashed: (state, { until }) => begin(state, 'dash', until),
  blowLanded({ knight }, { target }) {
    knight.struck.push(target);
  },
  cast({ knight }, { button, cost }) {
    knight.mp -= cost;
    delete knight.pressedAt[button];
  },
  warded({ knight }, { until }) {
    knight.wardedUntil = until;
  },
  mpRestored({ knight }, { amount }) {
    knight.mp += amount;
  },
  healed({ knight }, { amount }) {
    knight.hp += amount;
  },
  knightHurt(state, { amount, vx, vy, until, safeUntil }) {
    const { knight } = state;
    begin(state, 'reel', until);
    Object.assign(knight, { vx, vy, isGrounded: false, invincibleUntil: safeUntil });
    delete knight.steppedOffAt;
    knight.hp -= amount;
    state.totals.damageTaken += amount;
  },
  knightFell(state, { cause, until }) {
    begin(state, 'fallen', until);
    state.beatenBy = cause;
  },
};
