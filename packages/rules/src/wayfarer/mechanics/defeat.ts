import type { Point } from '@runelog/core';
import { distance } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import { findPath } from '../../shared/paths.ts';
import { ENEMIES, HUNTING } from '../content/enemies.ts';
import { PLAYER, TEMPLE_POINTS } from '../content/player.ts';
import { THEMES, themeAt } from '../content/worlds.ts';
import type { Step } from '../events.ts';
import { enemyById, isBoss, isWalkable, natureOf } from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { dismissFollowers } from './summoning.ts';

/** What falls over water washes up on the nearest shore. */
function landingPlace(state: State, from: Point): Point {
  const isNear = (cell: Point): boolean => distance(from, cell) <= HUNTING.withdrawMoves;
  const way = findPath(from, (cell) => isWalkable(state, cell), isNear);
  const { x, y } = way ? (way.at(-1) ?? from) : state.player;
  return { x, y };
}

function dropLoot(step: Step, enemy: Enemy): void {
  const items = enemy.gear
    .filter(({ id, dropPercent }) => dropPercent >= 100 || step.chance('drop', id, dropPercent))
    .map(({ id, kind }) => ({ id, kind }));
  const gold = percentOf(ENEMIES[enemy.kind].gold, themeAt(step.state.world.depth).goldPercent);
  const cell = landingPlace(step.state, enemy);
  step.emit({ type: 'lootDropped', ...cell, enemy: enemy.id, gold, items });
}

function winTemple(step: Step): void {
  const { depth } = step.state.world;
  step.emit({ type: 'templeWon', points: TEMPLE_POINTS * depth });
  if (depth === THEMES.length) {
    step.emit({ type: 'gameWon' });
  } else {
    step.emit({ type: 'blessed', amount: PLAYER.templeHp, cause: 'temple' });
  }
}

export function defeat(step: Step, id: number): void {
  const enemy = enemyById(step.state, id);
  const { kind, home, maxHp } = enemy;
  const gear = enemy.gear.map((item) => item.id);
  step.emit({ type: 'enemyDefeated', enemy: id, kind, points: home ? maxHp : 0, gear });
  if (home) {
    dropLoot(step, enemy);
  }
  if (!natureOf(enemy).splits) {
    dismissFollowers(step, id);
  }
  if (isBoss(enemy)) {
    winTemple(step);
  }
}
