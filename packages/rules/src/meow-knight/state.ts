import * as v from 'valibot';
import { count, positive } from '../shared/numbers.ts';
import { foeSchema } from './state/foes.ts';
import { ABILITY_IDS, freshKnight, knightSchema } from './state/knight.ts';
import { blastSchema, shotSchema } from './state/shots.ts';
import { crumblingSchema, thingSchema } from './state/things.ts';
import { CURSE_IDS, ITEM_IDS, noRoom, roomSchema } from './state/tower.ts';

export const stateSchema = v.strictObject({
  /** Time passes only in a room. Only a practice fight can be lost. */
  phase: v.picklist(['hall', 'room', 'cards', 'won', 'lost']),
  isPractice: v.boolean(),
  tick: count,
  /** From 1 to 13, or 0 in the hall and the tutorial. */
  floor: count,
  room: roomSchema,
  /** The names of the rooms entered since the hall. */
  visited: v.array(v.string()),
  knight: knightSchema,
  /** Foes, things, shots and blasts share one series of ids. Each list is in the order of its ids. */
  nextId: positive,
  foes: v.array(foeSchema),
  things: v.array(thingSchema),
  shots: v.array(shotSchema),
  blasts: v.array(blastSchema),
  crumbling: v.array(crumblingSchema),
  /** The three on offer after a mini-boss. */
  cards: v.array(v.picklist(ABILITY_IDS)),
  gold: count,
  defeats: count,
  curses: v.array(v.picklist(CURSE_IDS)),
  upgrades: v.strictObject({ vigour: count, sword: count, spirit: count, armour: count }),
  /** One for each slot that the knight owns. */
  slots: v.array(v.picklist([...ITEM_IDS, 'empty'])),
  totals: v.strictObject({
    entries: count,
    highestFloor: count,
    kills: count,
    damageTaken: count,
    goldEarned: count,
  }),
  /** A hurt changes all that made the knight invincible, so this is noted just before it. */
  lastHurt: v.optional(v.strictObject({ at: count, wasInvincible: v.boolean() })),
  /** What last felled the knight. */
  beatenBy: v.optional(v.string()),
});

export type State = v.InferOutput<typeof stateSchema>;

export function initial(): State {
  return {
    phase: 'hall',
    isPractice: false,
    tick: 0,
    floor: 0,
    room: noRoom(),
    visited: [],
    knight: freshKnight(1, 1),
    nextId: 1,
    foes: [],
    things: [],
    shots: [],
    blasts: [],
    crumbling: [],
    cards: [],
    gold: 0,
    defeats: 0,
    curses: [],
    upgrades: { vigour: 0, sword: 0, spirit: 0, armour: 0 },
    slots: ['empty'],
    totals: { entries: 0, highestFloor: 0, kills: 0, damageTaken: 0, goldEarned: 0 },
  };
}
