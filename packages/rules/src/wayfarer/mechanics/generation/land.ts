import type { BotDice, Point } from '@runelog/core';
import { FLOOD_ORDER } from '../../../shared/paths.ts';
import { TERRAINS, type Terrain, type TerrainKind } from '../../content/terrain.ts';
import type { Box } from '../../state.ts';

/**
 * A world's terrain while it is being made. A new game makes one before the engine has compiled
 * any of this, so what is asked of every cell is kept ready.
 */
export class Land {
  readonly width: number;
  readonly height: number;
  readonly #kinds: TerrainKind[];
  readonly #symbols: string[];
  /** 1 for each cell that can be walked on. */
  readonly #walkable: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#kinds = Array(width * height).fill('water');
    this.#symbols = Array(width * height).fill(TERRAINS.water.symbol);
    this.#walkable = new Uint8Array(width * height);
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
  }

  cellAt(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  /** Whether the cell is at least `margin` cells in from the edge. */
  holds({ x, y }: Point, margin = 0): boolean {
    return x >= margin && y >= margin && x < this.width - margin && y < this.height - margin;
  }

  holdsBox({ x, y, width, height }: Box, margin: number): boolean {
    return (
      this.holds({ x, y }, margin) && this.holds({ x: x + width - 1, y: y + height - 1 }, margin)
    );
  }

  at(cell: Point): TerrainKind {
    return (this.holds(cell) && this.#kinds[this.indexOf(cell)]) || 'water';
  }

  isWalkable({ x, y }: Point): boolean {
    return x >= 0 && x < this.width && this.#walkable[y * this.width + x] === 1;
  }

  /** How many cells cannot be walked on, in a box that the land holds. */
  barriersIn({ x, y, width, height }: Box): number {
    const walkable = this.#walkable;
    let count = width * height;
    for (let row = y; row < y + height; row += 1) {
      const west = row * this.width + x;
      for (let index = west; index < west + width; index += 1) {
        count -= walkable[index] as number;
      }
    }
    return count;
  }

  /** The cells of one kind, row after row. */
  cellsOf(kind: TerrainKind): Point[] {
    const kinds = this.#kinds;
    const cells: Point[] = [];
    for (let index = kinds.indexOf(kind); index >= 0; index = kinds.indexOf(kind, index + 1)) {
      cells.push(this.cellAt(index));
    }
    return cells;
  }

  /** What `reachable` gives, by `indexOf`. It checks no bounds, since the edge is all sea. */
  reachableFrom(cell: Point): number[] {
    const steps = FLOOD_ORDER.map((offset) => this.indexOf(offset));
    const untried = this.#walkable.slice();
    const found = [this.indexOf(cell)];
    untried[this.indexOf(cell)] = 0;
    for (let spread = 0; spread < found.length; spread += 1) {
      for (let step = 0; step < steps.length; step += 1) {
        const next = (found[spread] as number) + (steps[step] as number);
        if (untried[next] === 1) {
          untried[next] = 0;
          found.push(next);
        }
      }
    }
    return found;
  }

  set({ x, y }: Point, kind: TerrainKind): void {
    const index = y * this.width + x;
    const { symbol, barrier }: Terrain = TERRAINS[kind];
    this.#kinds[index] = kind;
    this.#symbols[index] = symbol;
    this.#walkable[index] = barrier ? 0 : 1;
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.#symbols.slice(y * this.width, (y + 1) * this.width).join(''),
    );
  }
}

export function pickOne<Item>(dice: BotDice, items: readonly Item[]): Item {
  const item = dice.pick(items);
  if (item === undefined) {
    throw new Error('There is nothing to pick from');
  }
  return item;
}

/** Up to `count` of the items, none of them twice. */
export function pickSome<Item>(dice: BotDice, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  const length = Math.min(count, left.length);
  return Array.from({ length }, () => left.splice(dice.roll(left.length), 1)[0] as Item);
}
