// The objects of a room that are not tiles.
import * as v from 'valibot';
import { count, positive } from '../../shared/numbers.ts';
import { body, facing } from './body.ts';

/** A fish is the healing item that lies in a room. */
const THING_KINDS = ['box', 'chest', 'fish', 'key', 'spike-block', 'spike-ball', 'cannon'] as const;

export type ThingKind = (typeof THING_KINDS)[number];

export const thingSchema = v.strictObject({
  id: positive,
  subject: count,
  kind: v.picklist(THING_KINDS),
  ...body,
  facing,
  /** A box or a chest has these, and at 0 it breaks apart until `goneAt`. */
  hp: v.optional(count),
  hurtAt: v.optional(count),
  goneAt: v.optional(count),
  /** What a spike ball swings around. */
  pivot: v.optional(v.strictObject({ x: count, y: count })),
  /** When a cannon next fires. */
  firesAt: v.optional(count),
});

/** A tile of sand that was stepped on. It falls at one tick, and is back at the other. */
export const crumblingSchema = v.strictObject({
  column: count,
  row: count,
  fallsAt: count,
  returnsAt: count,
});

export type Thing = v.InferOutput<typeof thingSchema>;

export type Crumbling = v.InferOutput<typeof crumblingSchema>;
