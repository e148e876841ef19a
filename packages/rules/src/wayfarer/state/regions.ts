import type { Point } from '@runelog/core';
import { cellIndex } from '../../shared/grid.ts';
import { remembering } from '../../shared/remembering.ts';
import { type Loot, REGION_SIDE, type Region, type State } from '../state.ts';

export function cellKey(cell: Point): string {
  return `${cell.x},${cell.y}`;
}

export function blankRegions(width: number, height: number): Region[][] {
  const blank = (): Region => ({ seen: Array(REGION_SIDE).fill(0), dormant: {}, loot: {} });
  const row = (): Region[] => Array.from({ length: Math.ceil(width / REGION_SIDE) }, blank);
  return Array.from({ length: Math.ceil(height / REGION_SIDE) }, row);
}

function findRegion({ regions }: State, cell: Point): Region | undefined {
  return regions[Math.floor(cell.y / REGION_SIDE)]?.[Math.floor(cell.x / REGION_SIDE)];
}

export function regionOf(state: State, cell: Point): Region {
  const region = findRegion(state, cell);
  if (!region) {
    throw new Error(`No region holds the cell ${cellKey(cell)}`);
  }
  return region;
}

/** The regions that hold any cell within so many moves of this one. */
export function regionsNear({ regions }: State, cell: Point, moves: number): Region[] {
  const span = (at: number): [number, number] => [
    Math.max(0, Math.floor((at - moves) / REGION_SIDE)),
    Math.floor((at + moves) / REGION_SIDE) + 1,
  ];
  const [west, east] = span(cell.x);
  const near: Region[] = [];
  for (const row of regions.slice(...span(cell.y))) {
    near.push(...row.slice(west, east));
  }
  return near;
}

export function isRemembered(state: State, cell: Point): boolean {
  const row = findRegion(state, cell)?.seen[cell.y % REGION_SIDE] ?? 0;
  return ((row >> (cell.x % REGION_SIDE)) & 1) === 1;
}

export function remember(state: State, cell: Point): void {
  const { seen } = regionOf(state, cell);
  const row = cell.y % REGION_SIDE;
  seen[row] = (seen[row] ?? 0) | (1 << (cell.x % REGION_SIDE));
}

export function addLoot(state: State, { x, y, gold, items, blessing }: Loot): void {
  const { loot } = regionOf(state, { x, y });
  const pile = loot[cellKey({ x, y })] ?? { gold: 0, items: [], blessing: 0 };
  loot[cellKey({ x, y })] = {
    x,
    y,
    gold: pile.gold + gold,
    items: [...pile.items, ...items],
    blessing: pile.blessing + blessing,
  };
}

export function lootAt(state: State, cell: Point): Loot | undefined {
  return findRegion(state, cell)?.loot[cellKey(cell)];
}

/** A `lootAt` for the many cells of a screen, which makes no key for each. */
export function lootFinder(state: State): (cell: Point) => Loot | undefined {
  const lootIn = remembering(
    (region: Region | undefined) =>
      new Map(Object.values(region?.loot ?? {}).map((loot) => [cellIndex(loot), loot])),
  );
  return (cell) => lootIn(findRegion(state, cell)).get(cellIndex(cell));
}

/** All the loot in the regions within so many moves, seen or not. Some may be farther off. */
export function lootNear(state: State, cell: Point, moves: number): Loot[] {
  const near: Loot[] = [];
  for (const { loot } of regionsNear(state, cell, moves)) {
    near.push(...Object.values(loot));
  }
  return near;
}
