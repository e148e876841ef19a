import { brokenInvariant } from '@runelog/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { linesOf, planOf } from '../content/rooms/plan.ts';
import { meowKnight } from '../game.ts';
import { initial } from '../state.ts';
import { hallOf, stepOn } from '../testing/given.ts';
import { climb } from './climb.ts';
import { enterRoom } from './furnish.ts';
import { start } from './hall.ts';

/** A step whose dice are these numbers, over and over. */
function rolling(state, numbers) {
  let draws = 0;
  const roll = (sides) => numbers[draws++ % numbers.length] % sides;
  return {
    ...stepOn(state),
    chance: (_label, _subject, percent) => roll(100) < percent,
    pick: (_label, _subject, items) => items[roll(items.length)],
  };
}

it('a climb has no room twice, its bosses in their places, and both kinds of floor between', () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 20 }), (numbers) => {
    const step = rolling(hallOf(), numbers);
    const floors = Array.from({ length: 13 }, () => {
      climb(step);
      expect(brokenInvariant(meowKnight, step.state, [])).toBeUndefined();
      return { ...step.state.room, foe: step.state.foes[0]?.kind };
    });
    expect(new Set(floors.map(({ name }) => name)).size).toBe(13);
    expect([3, 7, 11].map((index) => floors[index].foe).sort()).toEqual([
      'bad-bat',
      'frog-wizard',
      'slime-knight',
    ]);
    expect(floors[12].foe).toBe('meow-knight');
    for (const first of [0, 4, 8]) {
      const goals = floors.slice(first, first + 3).map(({ goal }) => goal);
      expect(new Set(goals)).toEqual(new Set(['enemies', 'key']));
    }
  });
  fc.assert(property, { numRuns: 40 });
});

function furnished(floorRow, floor, numbers) {
  const step = rolling(hallOf(), numbers);
  const air = `${'.'.repeat(floorRow.length)}\n`.repeat(3);
  enterRoom(step, planOf('Test', linesOf(air + floorRow)), floor);
  return [...step.state.foes, ...step.state.things].map(({ kind }) => kind);
}

it('higher floors hold more enemies, of more kinds', () => {
  const row = '.@X.eeeeeeee.';
  expect(furnished(row, 1, [3, 2, 1, 0])).toEqual(['blue-slime', 'green-frog', 'blue-slime']);
  const high = furnished(row, 9, [3, 2, 1, 0]);
  expect(high).toHaveLength(6);
  expect(new Set(high)).toEqual(new Set(['blue-slime', 'green-frog', 'blue-frog', 'orange-slime']));
});

it('treasure is a box, a chest, a fish or nothing', () => {
  expect(furnished('.@X.tttt.', 1, [0, 2, 5, 4])).toEqual(['box', 'chest', 'fish']);
});

it.each([
  [undefined, { phase: 'room', floor: 0, gold: 40, isPractice: false }],
  ['hall', { phase: 'hall', gold: 40, knight: { hp: 100, mp: 50 } }],
  ['bad-bat', { floor: 4, isPractice: true, foes: [{ kind: 'bad-bat' }] }],
  ['meow-knight', { floor: 13, isPractice: true, foes: [{ kind: 'meow-knight' }] }],
])('a game can start at %s', (place, expected) => {
  const step = stepOn(initial());
  start(step, { start: place });
  expect(step.state).toMatchObject(expected);
});

it('practice has no stat that a personal best is kept for', () => {
  const counted = (isPractice) =>
    meowKnight.bests.filter(({ stat }) => stat in meowKnight.stats(hallOf({ isPractice })));
  expect([counted(false).length, counted(true).length]).toEqual([3, 0]);
});
