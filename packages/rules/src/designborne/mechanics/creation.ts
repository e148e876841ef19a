import type { Point } from '@runelog/core';
import { BOSS_START, MAPS, PLAYER_START, TRAVELLER_HOME } from '../content/maps.ts';
import { PLAYER } from '../content/player.ts';
import type { Step } from '../events.ts';
import { BOSS_ID, GROUND, type Ground, MAP_IDS, type MapId } from '../state.ts';
import { spawn } from './spawning.ts';
import { weatherOnTurn } from './weather.ts';

/** Spawner ids leave room for this many on each map. */
const SPAWNERS_PER_MAP = 20;

function cellsOf(terrain: readonly string[]): (Point & { ground: Ground })[] {
  return terrain.flatMap((row, y) =>
    [...row].map((ground, x) => ({ x, y, ground: ground as Ground })),
  );
}

function createMap(step: Step, map: MapId): void {
  const plan = MAPS[map];
  const gates = [...plan.gates];
  let id = MAP_IDS.indexOf(map) * SPAWNERS_PER_MAP;
  step.emit({ type: 'mapCreated', map, terrain: [...plan.terrain] });
  for (const { x, y, ground } of cellsOf(plan.terrain)) {
    const spawns = plan.spawns[ground];
    const to = ground === GROUND.gate ? gates.shift() : undefined;
    if (spawns) {
      id += 1;
      step.emit({ type: 'spawnerPlaced', map, x, y, id, spawns });
    }
    if (to) {
      step.emit({ type: 'gatePlaced', map, x, y, to });
    }
  }
  for (const { item, x, y } of plan.items) {
    step.emit({ type: 'itemPlaced', map, x, y, item, count: 1 });
  }
}

export function start(step: Step): void {
  for (const map of MAP_IDS) {
    createMap(step, map);
  }
  step.emit({ type: 'travellerPlaced', ...TRAVELLER_HOME });
  spawn(step, BOSS_ID, 'boss', BOSS_START);
  step.emit({ type: 'weatherChanged', weather: weatherOnTurn(step.state.turn) });
  step.emit({ type: 'playerCreated', ...PLAYER_START, hp: PLAYER.hp, stamina: PLAYER.stamina });
}
