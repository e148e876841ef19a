import {
  type Choice,
  type Cursor,
  counted,
  type Inspection,
  type Intent,
  type Menu,
  type Point,
  say,
  type Tile,
} from '@runelog/core';
import { type Direction, directionTo, distance, nearestFirst } from '../grid.ts';
import { NO_WAY } from './routines.ts';

/** Somewhere worth going. */
export interface Landmark extends Point {
  readonly icon: Tile;
  readonly name: string;
}

/** What the player knows of the grid, from where they stand. */
export interface Survey<State> {
  readonly from: Point;
  inWords(cell: Point): string;
  routeTo(cell: Point): readonly Point[] | undefined;
  travelTo(cell: Point): Intent<State>;
}

const cellOf = ({ x, y }: Point): Point => ({ x, y });

/** What is on a cell, and the way there. */
function inspect<State>(survey: Survey<State>, cell: Point): Inspection<State> {
  const way = survey.routeTo(cell);
  const text = survey.inWords(cell);
  return way?.length ? { text, cells: way, intent: survey.travelTo(cell) } : { text };
}

/** A click far off travels. One on the player or beside them does what `nearby` gives. */
export function pointAt<State>(
  survey: Survey<State>,
  cell: Point,
  nearby: (direction: Direction | 'here') => Intent<State>,
): Inspection<State> {
  const seen = inspect(survey, cell);
  return distance(cell, survey.from) > 1
    ? seen
    : { ...seen, intent: nearby(directionTo(survey.from, cell)) };
}

export function lookCursor<State>(survey: Survey<State>, sights: readonly Point[]): Cursor<State> {
  return {
    kind: 'cursor',
    title: 'Look',
    from: cellOf(survey.from),
    stops: nearestFirst(survey.from, sights).map(cellOf),
    inspect: (cell) => inspect(survey, cell),
  };
}

function destination<State>(survey: Survey<State>, landmark: Landmark): Choice<State> {
  const way = survey.routeTo(landmark);
  return {
    icon: landmark.icon,
    label: landmark.name,
    value: way ? counted(way.length, 'move') : 'no way',
    cells: [...(way ?? []), landmark],
    intent: way ? survey.travelTo(landmark) : say(NO_WAY),
  };
}

export function destinationsMenu<State>(
  survey: Survey<State>,
  landmarks: readonly Landmark[],
  cursor: Cursor<State>,
): Menu<State> {
  const choices = landmarks.map((landmark) => destination(survey, landmark));
  const anywhere = { key: 'x', label: 'A cell of your choice', intent: cursor };
  return { kind: 'menu', title: 'Travel to', choices: [...choices, anywhere] };
}
