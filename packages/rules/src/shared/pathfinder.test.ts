import { expect, it } from 'vitest';
import { pathfinder } from './paths.ts';

it('answers for many goals from one search, which goes no farther than it is asked', () => {
  const asked = [];
  const wayTo = pathfinder({ x: 0, y: 0 }, ({ x, y }) => {
    asked.push(x);
    return y === 0 && x >= 0 && x < 100 && x !== 50;
  });
  expect(wayTo({ x: 2, y: 0 })).toEqual([
    { x: 1, y: 0 },
    { x: 2, y: 0 },
  ]);
  expect(Math.max(...asked)).toBe(2);
  expect(wayTo({ x: 60, y: 0 })).toBeUndefined();
  expect(wayTo({ x: 1, y: 0 })).toEqual([{ x: 1, y: 0 }]);
  expect(wayTo({ x: 0, y: 0 })).toEqual([]);
});
