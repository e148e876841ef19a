// The order of this search is that of rot.js's A*, and recorded runs depend on it. That one scans
// its whole queue for each cell that it adds, which is slow on a long way.
import type { Point } from '@runelog/core';
import { cellIndex, distance, OFFSETS } from './grid.ts';
import { type Reached, wayBack } from './paths.ts';

const SEARCH_ORDER: readonly Point[] = (
  ['north', 'east', 'south', 'west', 'northeast', 'southeast', 'southwest', 'northwest'] as const
).map((direction) => OFFSETS[direction]);

/** More than the moves between any two cells. */
const FAR = 0x8000;

interface Lead extends Reached {
  /** The lowest is followed first: that of the shortest whole way, and then the nearest its end. */
  readonly rank: number;
}

/** The queue is taken from its end, and of equal leads the oldest comes first. */
function enqueue(queue: Lead[], lead: Lead): void {
  let low = 0;
  let high = queue.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((queue[middle] as Lead).rank > lead.rank) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  queue.splice(low, 0, lead);
}

/** A* as far as `end`, which need not be passable. */
function search(start: Point, end: Point, passable: (cell: Point) => boolean): Lead | undefined {
  const queue: Lead[] = [{ x: start.x, y: start.y, moves: 0, previous: undefined, rank: 0 }];
  /** The fewest moves yet found to each cell. A shut cell has 0, so that it is tried only once. */
  const fewest = new Map([[cellIndex(start), 0]]);
  const follow = (previous: Lead, offset: Point): void => {
    const cell = { x: previous.x + offset.x, y: previous.y + offset.y };
    const index = cellIndex(cell);
    const moves = previous.moves + 1;
    if (moves < (fewest.get(index) ?? moves + 1)) {
      const left = distance(cell, end);
      const isOpen = left === 0 || passable(cell);
      fewest.set(index, isOpen ? moves : 0);
      if (isOpen) {
        enqueue(queue, {
          x: cell.x,
          y: cell.y,
          moves,
          previous,
          rank: (moves + left) * FAR + left,
        });
      }
    }
  };
  for (let lead = queue.pop(); lead; lead = queue.pop()) {
    if (lead.x === end.x && lead.y === end.y) {
      return lead;
    }
    for (const offset of SEARCH_ORDER) {
      follow(lead, offset);
    }
  }
  return undefined;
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
  const found = search(to, from, passable);
  return found && [{ x: to.x, y: to.y }, ...wayBack(found)].reverse().slice(1);
}
