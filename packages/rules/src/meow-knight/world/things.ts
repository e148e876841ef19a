// The objects of a room that are not tiles: their part of the state, events, and what they change.
import * as v from 'valibot';
import type { Evolutions, Of } from '../../shared/events.ts';
import { byId, removeById } from '../../shared/lookup.ts';
import { count, positive } from '../../shared/numbers.ts';
import type { State } from '../state.ts';
import { TERRAIN } from '../terrain.ts';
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

type Tile = Pick<Crumbling, 'column' | 'row'>;

export type ThingEvent =
  | Of<'thingPlaced', Thing>
  | Of<'thingStruck', { id: number; amount: number; cause: string }>
  | Of<'thingBroke', { id: number; until: number }>
  | Of<'thingVanished', { id: number }>
  | Of<'fishEaten', { id: number }>
  | Of<'keyTaken', { id: number }>
  | Of<'blocksSlid'>
  | Of<'blockTurned', { id: number; vx: number; vy: number }>
  | Of<'ballSwung', { id: number; x: number; y: number }>
  | Of<'cannonFired', { id: number; firesAt: number }>
  | Of<'sandShook', Crumbling>
  | Of<'sandFell', Tile>
  | Of<'sandReturned', Tile>;

function setTile({ room }: State, { column, row }: Tile, tile: string): void {
  room.rows = room.rows.map((line, index) =>
    index === row ? line.slice(0, column) + tile + line.slice(column + 1) : line,
  );
}

function remove({ things }: State, { id }: { id: number }): void {
  removeById(things, id);
}

function assign({ things }: State, { type, id, ...fields }: Of<string, { id: number }>): void {
  Object.assign(byId(things, id), fields);
}

export const THING_EVOLUTIONS: Evolutions<State, ThingEvent> = {
  thingPlaced(state, { type, ...thing }) {
    state.things.push(thing);
    state.nextId = thing.id + 1;
  },
  thingStruck({ things, tick }, { id, amount }) {
    const thing = byId(things, id);
    thing.hp = (thing.hp ?? 0) - amount;
    thing.hurtAt = tick;
  },
  thingBroke({ things }, { id, until }) {
    byId(things, id).goneAt = until;
  },
  thingVanished: remove,
  fishEaten: remove,
  keyTaken: remove,
  /** One event moves them all, so that a roomful costs the log no more than one. */
  blocksSlid({ things }) {
    for (const thing of things) {
      if (thing.kind === 'spike-block') {
        thing.x += thing.vx;
        thing.y += thing.vy;
      }
    }
  },
  blockTurned: assign,
  ballSwung: assign,
  cannonFired: assign,
  sandShook({ crumbling }, { type, ...tile }) {
    crumbling.push(tile);
  },
  sandFell: (state, tile) => setTile(state, tile, TERRAIN.air),
  sandReturned(state, tile) {
    setTile(state, tile, TERRAIN.sand);
    state.crumbling = state.crumbling.filter(
      ({ column, row }) => column !== tile.column || row !== tile.row,
    );
  },
};
