import type { Point } from '@runelog/core';
import { cellIndex } from '../grid.ts';
import { type Reached, reachable } from '../paths.ts';

export type Pathfinder = (goal: Point) => Point[] | undefined;

function trail({ x, y, previous }: Reached): Point[] {
  return previous ? [...trail(previous), { x, y }] : [];
}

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
    return reached && trail(reached);
  };
}
