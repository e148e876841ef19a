// The objects of a room that are not tiles: their part of the state, events, and what they change.
import * as v from 'valibot';
import type { Evolutions, Of } from '../../shared/events.ts';
import { removeById } from '../../shared/lookup.ts';
import { count, positive } from '../../shared/numbers.ts';
import type { State } from '../state.ts';
import { body, facing } from './body.ts';

/** A fish is the healing item that lies in a room. */
export const THING_KINDS = [
  'box',
  'chest',
  'fish',
  'key',
  'spike-block',
  'spike-ball',
  'cannon',
] as const;

export type ThingKind = (typeof THING_KINDS)[number];

export const thingSchema = v.strictObject({
  id: positive,
  subject: count,
  kind: v.picklist(THING_KINDS),
  ...body,
  facing,
  /** A box or a chest has these, and at 0 it breaks apart until `goneAt`. */
  hp: v.optional(count),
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

export type ThingEvent = Of<'thingPlaced', Thing> | Of<'thingVanished', { id: number }>;

export const THING_EVOLUTIONS: Evolutions<State, ThingEvent> = {
  thingPlaced(state, { type, ...thing }) {
    state.things.push(thing);
    state.nextId = thing.id + 1;
  },
  thingVanished: (state, { id }) => removeById(state.things, id),
};
