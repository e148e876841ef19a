import type { Evolutions, Of } from '../../shared/events.ts';
import { byId, removeById } from '../../shared/lookup.ts';
import type { ThingEvent, Tile } from '../events.ts';
import { TERRAIN } from '../queries/terrain.ts';
import type { State } from '../state.ts';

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
