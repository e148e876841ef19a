import { cellIndex } from '../../shared/grid.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { Step } from '../events.ts';
import { currentMap, occupiedCells } from '../queries.ts';
import type { EnemyKind, Place } from '../state.ts';
import { inWeather } from './weather.ts';

export function spawn(step: Step, id: number, kind: EnemyKind, { map, x, y }: Place): void {
  step.emit({ type: 'enemySpawned', enemy: id, kind, map, x, y, hp: ENEMIES[kind].hp });
}

/**
 * Enemy 4107 is the one that spawner 7 made in the step with key 41. Its id, and so its dice, owe
 * nothing to the other enemies, unless the run began from a state in which that id is taken.
 */
function newEnemyId(step: Step, spawner: number): number {
  let id = step.key * 100 + spawner;
  while (step.state.enemies[id]) {
    id += 100;
  }
  return id;
}

export function rollSpawners(step: Step): void {
  const occupied = occupiedCells(step.state);
  const { map } = step.state.player;
  for (const { id, spawns, x, y } of currentMap(step.state).spawners) {
    const percent = inWeather(step.state, ENEMIES[spawns].spawnPercent);
    if (!occupied.has(cellIndex({ x, y })) && step.chance('spawn', id, percent)) {
      spawn(step, newEnemyId(step, id), spawns, { map, x, y });
    }
  }
}
