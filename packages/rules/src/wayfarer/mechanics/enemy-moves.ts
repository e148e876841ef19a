import type { Point } from '@runelog/core';
import { areAdjacent, distance, neighbours, ray, squaredDistance } from '../../shared/grid.ts';
import { pathBetween } from '../../shared/path-between.ts';
import { HUNTING } from '../content/enemies.ts';
import type { MoveCause, Step } from '../events.ts';
import { admits, canStepOn, enemyAt, enemyById, natureOf, stepTurns } from '../queries.ts';
import type { Enemy, State } from '../state.ts';

function stepTowardPlayer(state: State, enemy: Enemy): Point | undefined {
  const { player } = state;
  const nature = natureOf(enemy);
  // Only a neighbour is an obstacle: one farther on may have moved by then.
  const isOpen = (cell: Point): boolean =>
    distance(player, cell) <= HUNTING.withdrawMoves &&
    admits(state, nature, cell) &&
    !(areAdjacent(enemy, cell) && enemyAt(state, cell));
  if (areAdjacent(enemy, player)) {
    return undefined;
  }
  const straight = ray(enemy, player, distance(enemy, player) - 1);
  return (straight.every(isOpen) ? straight : pathBetween(enemy, player, isOpen))?.[0];
}

/** The free cell that is farthest from the player, if it is farther than the enemy is now. */
export function refugeAmong(state: State, enemy: Enemy, cells: Iterable<Point>): Point | undefined {
  const gap = (cell: Point): number => squaredDistance(state.player, cell);
  let best: Point | undefined;
  for (const cell of cells) {
    if (gap(cell) > gap(best ?? enemy) && canStepOn(state, enemy, cell)) {
      best = cell;
    }
  }
  return best;
}

function stepOnto(
  step: Step,
  actor: number,
  { x, y }: Point,
  cause: MoveCause,
  turns: number,
): void {
  step.emit({ type: 'moved', actor, x, y, cause });
  if (turns > 1) {
    step.emit({ type: 'enemyDelayed', enemy: actor, readyOn: step.state.turn + turns });
  }
}

export function chase(step: Step, id: number): void {
  const steps = natureOf(enemyById(step.state, id)).swift ? 2 : 1;
  for (let taken = 0; taken < steps; taken += 1) {
    const enemy = enemyById(step.state, id);
    const cell = enemy.readyOn <= step.state.turn ? stepTowardPlayer(step.state, enemy) : undefined;
    if (cell) {
      stepOnto(step, id, cell, 'chase', stepTurns(step.state, enemy, cell));
    }
  }
}

/** Backing away takes two turns a step, and running only one. False if it is cornered. */
export function retreat(step: Step, enemy: Enemy, pace: 'backs' | 'runs'): boolean {
  const cell = refugeAmong(step.state, enemy, neighbours(enemy));
  if (cell) {
    const turns = pace === 'backs' ? 2 : stepTurns(step.state, enemy, cell);
    stepOnto(step, enemy.id, cell, 'retreat', turns);
  }
  return cell !== undefined;
}
