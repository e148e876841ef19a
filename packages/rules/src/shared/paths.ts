import type { Point } from '@runelog/core';
import { cellIndex, OFFSETS } from './grid.ts';
import { AStar } from './rot.ts';

/** A cell that a search has reached, with the way back to where it began. */
export interface Reached extends Point {
  readonly moves: number;
  readonly previous?: Reached;
}

/** Straight moves come first, so that of equally short ways the one that looks direct wins. */
const SEARCH_ORDER: readonly Point[] = (
  ['east', 'west', 'north', 'south', 'northeast', 'southeast', 'southwest', 'northwest'] as const
).map((direction) => OFFSETS[direction]);

/** `from`, then every cell that can be walked to, nearest first. `passable` must bound the grid. */
export function* reachable(from: Point, passable: (cell: Point) => boolean): Generator<Reached> {
  const queue: Reached[] = [{ x: from.x, y: from.y, moves: 0 }];
  const seen = new Set([cellIndex(from)]);
  for (const previous of queue) {
    yield previous;
    for (const offset of SEARCH_ORDER) {
      const x = previous.x + offset.x;
      const y = previous.y + offset.y;
      const cell = { x, y, moves: previous.moves + 1, previous };
      if (!seen.has(cellIndex(cell))) {
        seen.add(cellIndex(cell));
        if (passable(cell)) {
          queue.push(cell);
        }
      }
    }
  }
}

/** The cells of a shortest walk to any goal, without `from`; `undefined` if there is none. */
export function findPath(
  from: Point,
  isGoal: (cell: Point) => boolean,
  passable: (cell: Point) => boolean,
): Point[] | undefined {
  for (const cell of reachable(from, passable)) {
    if (isGoal(cell)) {
      return wayTo(cell);
    }
  }
  return undefined;
}

function wayTo(goal: Reached): Point[] {
  const way: Point[] = [];
  for (let cell = goal; cell.previous; cell = cell.previous) {
    way.push({ x: cell.x, y: cell.y });
  }
  return way.reverse();
}

/**
 * The cells of a shortest walk to one cell, without `from`; `undefined` if there is none. The two
 * ends need not be passable. `passable` must bound the grid.
 */
export function pathBetween(
  from: Point,
  to: Point,
  passable: (cell: Point) => boolean,
): Point[] | undefined {
  const way: Point[] = [];
  const isOpen = (x: number, y: number): boolean =>
    (x === from.x && y === from.y) || passable({ x, y });
  new AStar(to.x, to.y, isOpen).compute(from.x, from.y, (x, y) => way.push({ x, y }));
  return way.length > 0 ? way.slice(1) : undefined;
}

export type Pathfinder = (goal: Point) => Point[] | undefined;

/** Shortest walks to any number of goals by one search, which goes only as far as it is asked. */
export function pathfinder(from: Point, passable: (cell: Point) => boolean): Pathfinder {
  const search = reachable(from, passable);
  const found = new Map<number, Reached>();
  return (goal) => {
    const index = cellIndex(goal);
    while (!found.has(index) && passable(goal)) {
      const { done, value } = search.next();
      if (done) {
        break;
      }
      found.set(cellIndex(value), value);
    }
    const reached = found.get(index);
    return reached && wayTo(reached);
  };
}
