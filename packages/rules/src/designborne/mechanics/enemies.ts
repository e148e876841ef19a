import type { Point } from '@runelog/core';
import {
  areAdjacent,
  cellIndex,
  neighbours,
  sameCell,
  squaredDistance,
} from '../../shared/grid.ts';
import { ENEMIES } from '../content/enemies.ts';
import type { Step } from '../events.ts';
import { currentMap, enemiesOn, enemyById, groundAt, occupiedCells } from '../queries.ts';
import { type Enemy, type GameMap, GROUND, PLAYER_ID } from '../state.ts';
import { hurtPlayer } from './combat.ts';
import { inWeather } from './weather.ts';

/** The Void counts: enemies do not avoid it. */
export function isOpenToEnemies(map: GameMap, cell: Point): boolean {
  const ground = groundAt(map, cell);
  return ground !== GROUND.wall && ground !== GROUND.floor && ground !== GROUND.gate;
}

/** Followers take up the chase the first time they are next to the player, whoever moved. */
export function alertFollowers(step: Step, enemies = enemiesOn(step.state)): void {
  for (const enemy of enemies) {
    if (areAdjacent(enemy, step.state.player) && ENEMIES[enemy.kind].follows && !enemy.following) {
      step.emit({ type: 'startedFollowing', enemy: enemy.id });
    }
  }
}

export function actEnemies(step: Step): void {
  const enemies = enemiesOn(step.state);
  alertFollowers(step, enemies);
  const occupied = occupiedCells(step.state, step.state.player.map, enemies);
  for (const { id } of enemies) {
    const enemy = enemyById(step.state, id);
    // The invariants would miss this: by the end of the turn the enemy has wandered off.
    if (sameCell(enemy, step.state.player)) {
      throw new Error(`Enemy ${id} shares its cell with the player`);
    }
    if (areAdjacent(enemy, step.state.player)) {
      attackPlayer(step, enemy);
    } else {
      roam(step, enemy, occupied);
    }
    if (step.state.outcome === 'lost') {
      return;
    }
  }
}

function attackPlayer(step: Step, { id, kind }: Enemy): void {
  const { hitPercent, damage } = ENEMIES[kind];
  if (step.chance('enemy-hit', id, hitPercent)) {
    hurtPlayer(step, id, inWeather(step.state, damage), 'body');
  } else {
    step.emit({ type: 'missed', target: PLAYER_ID, by: id, cause: 'body' });
  }
}

/** The cell nearest to the player, if any is nearer than the enemy's own. Ties go clockwise. */
function closerCell(enemy: Point, player: Point, cells: Point[]): Point | undefined {
  let best: Point | undefined;
  for (const cell of cells) {
    if (squaredDistance(cell, player) < squaredDistance(best ?? enemy, player)) {
      best = cell;
    }
  }
  return best;
}

/** Follows, or failing that wanders. Keeps `occupied` up to date for the enemies after it. */
function roam(step: Step, enemy: Enemy, occupied: Set<number>): void {
  const { id, kind } = enemy;
  const map = currentMap(step.state);
  const cells = neighbours(enemy).filter(
    (cell) => isOpenToEnemies(map, cell) && !occupied.has(cellIndex(cell)),
  );
  if (cells.length === 0) {
    return;
  }
  const chase = enemy.following ? closerCell(enemy, step.state.player, cells) : undefined;
  const cell = chase ?? step.pick('wander', id, cells);
  occupied.delete(cellIndex(enemy));
  step.emit({ type: 'moved', actor: id, x: cell.x, y: cell.y, cause: chase ? 'follow' : 'wander' });
  if (groundAt(map, cell) === GROUND.void && !ENEMIES[kind].survivesVoid) {
    step.emit({ type: 'fellIntoVoid', enemy: id });
  } else {
    occupied.add(cellIndex(cell));
  }
}
