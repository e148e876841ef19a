import type { Point } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { findPath, reachable } from './paths.ts';

const CORNER = { x: 0, y: 0 };

function openIn(rows: string[]): (cell: Point) => boolean {
  return ({ x, y }) => (rows[y]?.[x] ?? '#') !== '#';
}

/** The way from the top left corner to an `X`. */
function wayThrough(...rows: string[]): string | undefined {
  const way = findPath(CORNER, ({ x, y }) => rows[y]?.[x] === 'X', openIn(rows));
  return way?.map(({ x, y }) => `${x},${y}`).join(' ');
}

describe('findPath', () => {
  it('goes round walls, cutting corners, and leaves out the start', () => {
    expect(wayThrough('.#X', '.#.', '...')).toBe('0,1 1,2 2,1 2,0');
  });

  it('goes straight when a zigzag would be as short', () => {
    expect(wayThrough('...X', '....')).toBe('1,0 2,0 3,0');
  });

  it('goes to the goal that is the fewest moves away', () => {
    expect(wayThrough('.#X', '.##', '...', 'X..')).toBe('0,1 0,2 0,3');
  });

  it('is empty at the goal', () => {
    expect(wayThrough('X.')).toBe('');
  });

  it('is undefined when no goal can be reached', () => {
    expect(wayThrough('.#X')).toBeUndefined();
  });
});

describe('reachable', () => {
  it('gives each connected cell once, nearest first', () => {
    const cells = [...reachable(CORNER, openIn(['...#.', '.####']))];
    expect(cells.map(({ x, y, moves }) => `${x},${y} in ${moves}`)).toEqual([
      '0,0 in 0',
      '1,0 in 1',
      '0,1 in 1',
      '2,0 in 2',
    ]);
  });

  it('starts from a cell that is not itself passable', () => {
    expect([...reachable(CORNER, openIn(['#.']))]).toHaveLength(2);
  });
});
