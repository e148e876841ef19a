import type { Cursor, Intent } from '@runelog/core';
import { destinationsMenu, lookCursor, type Survey } from '../../shared/presentation/travel.ts';
import { enemiesOn } from '../queries.ts';
import type { State } from '../state.ts';
import { landmarks } from './landmarks.ts';
import { routesFrom } from './routes.ts';
import { travelTo } from './routines.ts';
import { cellInWords } from './wording.ts';

export function survey(state: State): Survey<State> {
  return {
    from: state.player,
    inWords: (cell) => cellInWords(state, cell),
    routeTo: routesFrom(state),
    travelTo: (cell) => travelTo(state, cell),
  };
}

export function lookAround(state: State): Cursor<State> {
  return lookCursor(survey(state), [...enemiesOn(state), ...landmarks(state)]);
}

export function travelMenu(state: State): Intent<State> {
  return destinationsMenu(survey(state), landmarks(state), lookAround(state));
}
