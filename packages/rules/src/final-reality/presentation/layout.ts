// Where things stand on the board, for the view, the beats and the mouse alike.
import type { Art, Picture, Point } from '@runelog/core';
import { widthOf } from '../../shared/presentation/art.ts';
import { enemiesOf, isHero, placeOf } from '../queries.ts';
import type { Fighter, State } from '../state.ts';
import { artOf } from './looks.ts';

export const BOARD = { columns: 60, rows: 15 } as const;

/** The stage lies above this row, and the party stands below it. */
export const DIVIDER_ROW = 8;
export const PARTY_ROW = DIVIDER_ROW + 1;

/** The stage has room for five cards, and the party for four. Each ends in an empty column. */
const CARD_COLUMNS = 12;
export const CARDS = BOARD.columns / CARD_COLUMNS;
const HERO_COLUMNS = 15;

export interface Span {
  readonly x: number;
  readonly width: number;
}

/** One of `count` spans that stand side by side in the middle of the board. */
export function spanAt(index: number, count: number, columns: number): Span {
  return {
    x: Math.floor((BOARD.columns - count * columns) / 2) + index * columns,
    width: columns - 1,
  };
}

export function cardAt(index: number): Span {
  return spanAt(index, CARDS, CARD_COLUMNS);
}

export function covers({ x, width }: Span, cell: Point): boolean {
  return cell.x >= x && cell.x <= x + width;
}

export function spanOf(state: State, fighter: Fighter): Span {
  const index = placeOf(fighter) - 1;
  if (isHero(fighter)) {
    return { x: index * HERO_COLUMNS, width: HERO_COLUMNS - 1 };
  }
  const enemies = enemiesOf(state);
  const count = Math.max(index + 1, ...enemies.map(placeOf));
  // A wide enemy gets all the room that the others leave.
  const widest = Math.max(...enemies.map((enemy) => widthOf(artOf(enemy)) + 1));
  return spanAt(index, count, Math.min(widest, Math.floor(BOARD.columns / count)));
}

export function centredIn({ x, width }: Span, y: number, art: Art): Picture {
  return { x: x + Math.floor((width - widthOf(art)) / 2), y, art };
}

/** How far the one whose turn it is steps at the foe: too little for a terminal to show. */
const LUNGE_ROWS = 0.24;

export function pictureOf(state: State, fighter: Fighter): Picture {
  const [span, art] = [spanOf(state, fighter), artOf(fighter)];
  const lunge = state.active === fighter.id ? LUNGE_ROWS : 0;
  const picture = isHero(fighter)
    ? { x: span.x, y: PARTY_ROW - lunge, art }
    : centredIn(span, 1 + lunge, art);
  return { ...picture, id: fighter.id };
}

/** The cell in the middle of a fighter's picture. */
export function heartOf(state: State, fighter: Fighter): Point {
  const { x, y, art } = pictureOf(state, fighter);
  return { x: x + Math.floor(widthOf(art) / 2), y: Math.round(y) + 2 };
}
