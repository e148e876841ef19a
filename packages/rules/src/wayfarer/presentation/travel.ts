import { type Cursor, type Inspection, type Intent, type Point, play } from '@runelog/core';
import { destinationsMenu, lookCursor, type Survey } from '../../shared/presentation/travel.ts';
import { PLAYER } from '../content/player.ts';
import { isAt, visibleEnemies } from '../queries.ts';
import type { State } from '../state.ts';
import { knownLoot, landmarks, templeLandmark } from './landmarks.ts';
import { enemyMenu, lootMenu } from './menus.ts';
import { travelTo } from './routines.ts';
import { waysFrom } from './ways.ts';
import { cellInWords, knownLootAt, visibleEnemyAt } from './wording.ts';

export function survey(state: State): Survey<State> {
  return {
    from: state.player,
    inWords: (cell) => cellInWords(state, cell),
    routeTo: waysFrom(state),
    travelTo: (cell) => travelTo(state, cell),
  };
}

/** Choosing an enemy or an item tells all about it, and choosing any other cell travels. */
export function lookAround(state: State): Cursor<State> {
  const cursor = lookCursor(survey(state), knownLoot(state, PLAYER.mostSight));
  const inspect = (cell: Point): Inspection<State> => {
    const enemy = visibleEnemyAt(state, cell);
    if (enemy) {
      return { text: cellInWords(state, cell), intent: enemyMenu(state, enemy) };
    }
    const loot = knownLootAt(state, cell);
    const seen = cursor.inspect(cell);
    return loot?.items.length ? { ...seen, intent: lootMenu(state, loot) } : seen;
  };
  return { ...cursor, stops: [...visibleEnemies(state), ...cursor.stops], inspect };
}

export function travelMenu(state: State): Intent<State> {
  return destinationsMenu(survey(state), landmarks(state), lookAround(state));
}

/** Goes to the temple; once it is won, to the altar, and from there to the next world. */
export function goToTemple(state: State): Intent<State> {
  return state.templeWon && isAt(state, state.world.temple.altar)
    ? play(['depart'])
    : travelTo(state, templeLandmark(state));
}
