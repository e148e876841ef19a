import type { Point } from '@runelog/core';

export const DIRECTIONS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS: Readonly<Record<Direction | 'here', Point>> = {
  north: { x: 0, y: -1 },
  northeast: { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  southeast: { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  southwest: { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  northwest: { x: -1, y: -1 },
  here: { x: 0, y: 0 },
};

const AROUND: readonly Point[] = DIRECTIONS.map((direction) => OFFSETS[direction]);

export function toward(from: Point, direction: Direction | 'here'): Point {
  const offset = OFFSETS[direction];
  return { x: from.x + offset.x, y: from.y + offset.y };
}

/** The eight cells around this one, clockwise from north. */
export function neighbours(cell: Point): Point[] {
  return AROUND.map((offset) => ({ x: cell.x + offset.x, y: cell.y + offset.y }));
}

export function sameCell(left: Point, right: Point): boolean {
  return left.x === right.x && left.y === right.y;
}

/** The number of moves between two cells on open ground. */
export function distance(from: Point, to: Point): number {
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
}

export function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

export function areAdjacent(left: Point, right: Point): boolean {
  return distance(left, right) === 1;
}

/** The direction of the first move in a straight run from one cell to another. */
export function directionTo(from: Point, to: Point): Direction | 'here' {
  const offset = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return DIRECTIONS.find((direction) => sameCell(OFFSETS[direction], offset)) ?? 'here';
}

/** Where a cell lies, in words: `east` next door, `3 north 12 east` farther off. */
export function bearing(from: Point, to: Point): string {
  if (distance(from, to) <= 1) {
    return directionTo(from, to);
  }
  const [east, south] = [to.x - from.x, to.y - from.y];
  const legs = [
    south === 0 ? '' : `${Math.abs(south)} ${south < 0 ? 'north' : 'south'}`,
    east === 0 ? '' : `${Math.abs(east)} ${east < 0 ? 'west' : 'east'}`,
  ];
  return legs.filter(Boolean).join(' ');
}

/** Where a cell lies, in a few characters: `3NE` is three moves off, to the north and east. */
export function shortBearing(from: Point, to: Point): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  const moves = distance(from, to);
  // A leg that is less than half of the way does not count.
  const leg = (cells: number, back: string, forth: string): string => {
    const letter = cells < 0 ? back : forth;
    return Math.abs(cells) * 2 >= moves ? letter : '';
  };
  return `${moves}${leg(south, 'N', 'S')}${leg(east, 'W', 'E')}`;
}

/** A number that stands for a cell in sets and maps, on grids up to 16,384 cells wide. */
export function cellIndex(cell: Point): number {
  return cell.y * 0x8000 + cell.x;
}

export function nearestFirst<Thing extends Point>(from: Point, things: readonly Thing[]): Thing[] {
  return things.toSorted(
    (left, right) =>
      distance(from, left) - distance(from, right) ||
      squaredDistance(from, left) - squaredDistance(from, right),
  );
}

/** Whether a cell is inside a round range. A range of 1 takes in all eight neighbours. */
export function isWithin(from: Point, to: Point, range: number): boolean {
  return squaredDistance(from, to) <= range * (range + 1);
}

/** The first `length` cells of the straight line from one cell through another. */
export function ray(from: Point, through: Point, length: number): Point[] {
  const moves = distance(from, through);
  const along = (offset: number, step: number): number =>
    Math.sign(offset) * Math.round((Math.abs(offset) * step) / moves);
  return Array.from({ length: moves === 0 ? 0 : length }, (_, index) => ({
    x: from.x + along(through.x - from.x, index + 1),
    y: from.y + along(through.y - from.y, index + 1),
  }));
}
