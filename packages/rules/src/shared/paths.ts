import type { Point } from '@runelog/core';
import { OFFSETS } from './grid.ts';

/** A cell that a search has reached, with the way back to where it began. */
export interface Reached extends Point {
  readonly moves: number;
  readonly previous?: Reached;
}

/** Straight moves come first, so that of equally short ways the one that looks direct wins. */
export const FLOOD_ORDER: readonly Point[] = (
  ['east', 'west', 'north', 'south', 'northeast', 'southeast', 'southwest', 'northwest'] as const
).map((direction) => OFFSETS[direction]);

/** A breadth-first search, which goes only as far as it is asked. `passable` must bound the grid. */
export class Flood {
  readonly #passable: (cell: Point) => boolean;
  readonly #queue: Reached[];
  /** By row and column, from -1. A cell that was tried and is not passable is `null`. */
  readonly #tried: (Reached | null)[][] = [];
  #spread = 0;

  constructor({ x, y }: Point, passable: (cell: Point) => boolean) {
    const first = { x, y, moves: 0, previous: undefined };
    this.#passable = passable;
    this.#queue = [first];
    this.#row(y)[x + 1] = first;
  }

  /** The cell with this place in the order of nearness, if so many can be reached. */
  nth(index: number): Reached | undefined {
    const queue = this.#queue;
    while (index >= queue.length && this.#spread < queue.length) {
      this.#spreadFrom(queue[this.#spread] as Reached);
      this.#spread += 1;
    }
    return queue[index];
  }

  /** The way to the nearest goal, without the first cell. */
  wayToAny(isGoal: (cell: Point) => boolean): Point[] | undefined {
    for (let index = 0, cell = this.nth(0); cell; index += 1, cell = this.nth(index)) {
      if (isGoal(cell)) {
        return wayBack(cell);
      }
    }
    return undefined;
  }

  /** The way to one cell, without the first. A cell that is shut costs no search. */
  wayTo(goal: Point): Point[] | undefined {
    const row = this.#row(goal.y);
    let canGoOn = this.#passable(goal);
    while (canGoOn && !row[goal.x + 1]) {
      canGoOn = this.nth(this.#queue.length) !== undefined;
    }
    const found = row[goal.x + 1];
    return found ? wayBack(found) : undefined;
  }

  #row(y: number): (Reached | null)[] {
    this.#tried[y + 1] ??= [];
    return this.#tried[y + 1] as (Reached | null)[];
  }

  #spreadFrom(previous: Reached): void {
    for (const offset of FLOOD_ORDER) {
      const x = previous.x + offset.x;
      const y = previous.y + offset.y;
      const row = this.#row(y);
      if (row[x + 1] === undefined) {
        const cell = { x, y, moves: previous.moves + 1, previous };
        const isOpen = this.#passable(cell);
        row[x + 1] = isOpen ? cell : null;
        if (isOpen) {
          this.#queue.push(cell);
        }
      }
    }
  }
}

/** `from`, then every cell that can be walked to, nearest first. `passable` must bound the grid. */
export function* reachable(from: Point, passable: (cell: Point) => boolean): Generator<Reached> {
  const flood = new Flood(from, passable);
  for (let index = 0, cell = flood.nth(0); cell; index += 1, cell = flood.nth(index)) {
    yield cell;
  }
}

/** The cells of a shortest walk to any goal, without `from`; `undefined` if there is none. */
export function findPath(
  from: Point,
  isGoal: (cell: Point) => boolean,
  passable: (cell: Point) => boolean,
): Point[] | undefined {
  return new Flood(from, passable).wayToAny(isGoal);
}

/** The cells from where a search began, without that one, to a cell that it reached. */
export function wayBack(goal: Reached): Point[] {
  const way: Point[] = [];
  for (let cell = goal; cell.previous; cell = cell.previous) {
    way.push({ x: cell.x, y: cell.y });
  }
  return way.reverse();
}

export type Pathfinder = (goal: Point) => Point[] | undefined;

/** Shortest walks to any number of goals by one search, which goes only as far as it is asked. */
export function pathfinder(from: Point, passable: (cell: Point) => boolean): Pathfinder {
  const flood = new Flood(from, passable);
  return (goal) => flood.wayTo(goal);
}
