import { capitalised, type Point } from '@runelog/core';
import { type Direction, toward } from '../../shared/grid.ts';
import type { Ruling } from '../commands.ts';
import { theEnemy } from '../content/names.ts';
import { currentMap, enemyAt, gateAt, groundAt, isTravellerAt } from '../queries.ts';
import { GROUND, PLAYER_ID, type State } from '../state.ts';

function obstacleAt(state: State, cell: Point): string | undefined {
  const map = currentMap(state);
  const enemy = enemyAt(state, cell);
  if (map.terrain[cell.y]?.[cell.x] === undefined) {
    return 'The world ends here.';
  }
  if (groundAt(map, cell) === GROUND.wall) {
    return 'A wall is in the way.';
  }
  if (gateAt(map, cell)?.locked) {
    return 'A locked gate is in the way.';
  }
  if (isTravellerAt(state, cell)) {
    return 'The traveller is in the way.';
  }
  return enemy && `${capitalised(theEnemy(enemy.kind))} is in the way.`;
}

export function move(state: State, direction: Direction): Ruling {
  const cell = toward(state.player, direction);
  return (
    obstacleAt(state, cell) ??
    ((step) => {
      step.emit({ type: 'moved', actor: PLAYER_ID, ...cell, cause: 'walk' });
      if (groundAt(currentMap(step.state), cell) === GROUND.void) {
        step.emit({ type: 'playerDied', cause: 'void' });
      }
    })
  );
}

export function wait(): Ruling {
  return (step) => step.emit({ type: 'waited' });
}
