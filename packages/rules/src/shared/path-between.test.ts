import { botDice, type Point } from '@runelog/core';
import { Path } from 'rot-js';
import { expect, it } from 'vitest';
import { sameCell } from './grid.ts';
import { pathBetween } from './path-between.ts';

const SIDE = 16;

function byRot(from: Point, to: Point, passable: (cell: Point) => boolean): Point[] | undefined {
  const way: Point[] = [];
  const search = new Path.AStar(
    to.x,
    to.y,
    (x, y) => sameCell(from, { x, y }) || passable({ x, y }),
  );
  search.compute(from.x, from.y, (x, y) => way.push({ x, y }));
  return way.length > 0 ? way.slice(1) : undefined;
}

it('a path between two cells needs neither end to be passable', () => {
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
  ];
  expect(pathBetween(from, to, ({ x, y }) => x === 1 && y === 1)).toEqual([{ x: 1, y: 1 }, to]);
  expect(pathBetween(from, to, () => false)).toBeUndefined();
});

it('of equally short paths, takes the one that rot.js takes', () => {
  const dice = botDice('paths');
  const anyCell = () => ({ x: dice.roll(SIDE), y: dice.roll(SIDE) });
  const lengths = new Set<number | undefined>();
  for (let round = 0; round < 600; round += 1) {
    const row = () => Array.from({ length: SIDE }, () => dice.roll(100) >= round % 60);
    const rows = Array.from({ length: SIDE }, row);
    const passable = ({ x, y }: Point) => rows[y]?.[x] ?? false;
    const [from, to] = [anyCell(), anyCell()];
    const way = pathBetween(from, to, passable);
    expect(way).toEqual(byRot(from, to, passable));
    lengths.add(way?.length);
  }
  expect([...lengths]).toEqual(expect.arrayContaining([undefined, 0, 1, SIDE]));
});
