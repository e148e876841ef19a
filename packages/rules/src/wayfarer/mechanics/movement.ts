import type { Point } from '@runelog/core';
import { areAdjacent, type Direction, ray, toward } from '../../shared/grid.ts';
import type { Ruling } from '../commands.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { MoveCause, Step } from '../events.ts';
import { canStepOn, enemyAt, fighterById, isEnemy, natureOf, terrainAt } from '../queries.ts';
import { PLAYER_ID, type State } from '../state.ts';
import { interrupt } from './statuses.ts';

export function move(state: State, direction: Direction): Ruling {
  const cell = toward(state.player, direction);
  const { barrier, name } = terrainAt(state, cell);
  const enemy = enemyAt(state, cell);
  if (enemy) {
    return `The ${ENEMIES[enemy.kind].name} is in the way.`;
  }
  if (barrier) {
    return `${name} is in the way.`;
  }
  return (step) => step.emit({ type: 'moved', actor: PLAYER_ID, ...cell, cause: 'walk' });
}

export function wait(): Ruling {
  return (step) => step.emit({ type: 'waited' });
}

/** Moves a fighter along the cells for as far as they are free. True if it moved at all. */
export function slide(
  step: Step,
  actor: number,
  cells: readonly Point[],
  cause: MoveCause,
): boolean {
  const fighter = fighterById(step.state, actor);
  let end: Point | undefined;
  for (const cell of cells) {
    if (!areAdjacent(end ?? fighter, cell) || !canStepOn(step.state, fighter, cell)) {
      break;
    }
    end = cell;
  }
  if (end) {
    step.emit({ type: 'moved', actor, x: end.x, y: end.y, cause });
  }
  return end !== undefined;
}

/** Pushes a fighter away from a cell, or pulls it nearer if `cells` is negative. */
export function shove(step: Step, from: Point, id: number, cells: number): void {
  const target = fighterById(step.state, id);
  if (isEnemy(target) && natureOf(target).steadfast) {
    return;
  }
  const beyond = { x: 2 * target.x - from.x, y: 2 * target.y - from.y };
  const way = ray(target, cells > 0 ? beyond : from, Math.abs(cells));
  if (slide(step, id, way, cells > 0 ? 'pushed' : 'pulled')) {
    interrupt(step, id);
  }
}
