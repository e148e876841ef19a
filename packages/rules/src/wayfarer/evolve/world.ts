import type { Point } from '@runelog/core';
import { type Evolutions, unchanged } from '../../shared/events.ts';
import type { MovementEvent, WorldEvent } from '../events.ts';
import { fighterById } from '../queries/fighters.ts';
import { addLoot, blankRegions, regionOf, remember } from '../state/regions.ts';
import { unpackRow } from '../state/run-length.ts';
import type { State } from '../state.ts';

function place(thing: { x: number; y: number }, cell: Point): void {
  thing.x = cell.x;
  thing.y = cell.y;
}

export const WORLD_EVOLUTIONS: Evolutions<State, WorldEvent | MovementEvent> = {
  playerCreated(state, { kit, size, hp, gold }) {
    Object.assign(state, { kit, size });
    Object.assign(state.player, { hp, maxHp: hp, gold });
  },
  worldCreated(state, { world, arrival, stock }) {
    state.world = { ...world, terrain: world.terrain.map(unpackRow) };
    state.regions = blankRegions(world.width, world.height);
    Object.assign(state, { stock, enemies: {}, templeWon: false });
    place(state.player, arrival);
  },
  worldPeopled(state, { dormant, loot }) {
    for (const enemy of dormant) {
      regionOf(state, enemy).dormant[enemy.id] = enemy;
    }
    for (const pile of loot) {
      addLoot(state, pile);
    }
  },
  sighted(state, { x, y, rows }) {
    for (const [down, row] of rows.entries()) {
      for (let across = 0; row >>> across > 0 && across < 32; across += 1) {
        if ((row >>> across) & 1) {
          remember(state, { x: x + across, y: y + down });
        }
      }
    }
  },
  templeWon(state, { points }) {
    state.templeWon = true;
    state.tally.temples += 1;
    state.tally.points += points;
  },
  departed(state) {
    state.player.statuses = {};
  },
  gameWon(state) {
    state.outcome = 'won';
  },
  playerDied(state, { cause }) {
    state.outcome = 'lost';
    state.player.killedBy = cause;
  },
  turnEnded(state) {
    state.turn += 1;
  },

  moved: (state, event) => place(fighterById(state, event.actor), event),
  waited: unchanged,
};
