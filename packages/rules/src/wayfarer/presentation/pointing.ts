import { type Inspection, type Intent, type Point, play } from '@runelog/core';
import { type Direction, distance, sameCell, toward } from '../../shared/grid.ts';
import { pointAt } from '../../shared/presentation/travel.ts';
import { enemyAt } from '../queries.ts';
import type { State } from '../state.ts';
import { hereMenu } from './here-menu.ts';
import { enemyMenu } from './menus.ts';
import { healerMenu, shopMenu } from './town.ts';
import { survey } from './travel.ts';
import { isCounter } from './ways.ts';
import { cellInWords, visibleEnemyAt } from './wording.ts';

/** A direction key does the natural thing to whatever is there. */
export function bump(state: State, direction: Direction | 'here'): Intent<State> {
  const { town } = state.world;
  const cell = toward(state.player, direction);
  if (direction === 'here') {
    return play(['wait']);
  }
  if (enemyAt(state, cell)) {
    return play(['attack', direction]);
  }
  if (sameCell(cell, town.shop)) {
    return shopMenu(state);
  }
  if (sameCell(cell, town.healer)) {
    return healerMenu(state);
  }
  return isCounter(state, cell) && state.templeWon ? play(['depart']) : play(['move', direction]);
}

/** A click on the player or a far enemy lists what can be done; any other bumps or travels. */
export function point(state: State, cell: Point): Inspection<State> {
  const enemy = visibleEnemyAt(state, cell);
  if (enemy && distance(state.player, cell) > 1) {
    return { text: cellInWords(state, cell), intent: enemyMenu(state, enemy) };
  }
  return pointAt(survey(state), cell, (direction) =>
    direction === 'here' ? hereMenu(state) : bump(state, direction),
  );
}
