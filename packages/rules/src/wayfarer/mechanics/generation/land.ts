import type { BotDice, Point } from '@runelog/core';
import { TERRAINS, type Terrain, type TerrainKind } from '../../content/terrain.ts';
import type { Box } from '../../state.ts';

/** A world's terrain while it is being made. */
export class Land {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Point[];
  readonly #kinds: TerrainKind[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#kinds = Array(width * height).fill('water');
    this.cells = this.#kinds.map((_, index) => ({
      x: index % width,
      y: Math.floor(index / width),
    }));
  }

  indexOf({ x, y }: Point): number {
    return y * this.width + x;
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

  isWalkable(cell: Point): boolean {
    const terrain: Terrain = TERRAINS[this.at(cell)];
    return !terrain.barrier;
  }

  set(cell: Point, kind: TerrainKind): void {
    this.#kinds[this.indexOf(cell)] = kind;
  }

  rows(): string[] {
    const symbols = this.#kinds.map((kind) => TERRAINS[kind].symbol).join('');
    return Array.from({ length: this.height }, (_, y) =>
      symbols.slice(y * this.width, (y + 1) * this.width),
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
