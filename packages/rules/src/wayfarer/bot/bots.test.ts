import { describe, expect, it } from 'vitest';
import { played } from '../testing/runs.ts';

const endings = (bot, count, options) =>
  Array.from({ length: count }, (_, index) => played(`test-${index}`, bot, options).state);

describe('The hero', { timeout: 60_000 }, () => {
  it.each(['warden', 'ranger', 'mage'])(
    'finishes every run as a %s, and wins some by switching loadouts',
    (kit) => {
      const states = endings('hero', 4, { kit });
      const wins = states.filter(({ outcome }) => outcome === 'won');
      expect(states.filter(({ outcome }) => outcome === 'playing')).toEqual([]);
      expect(wins.length).toBeGreaterThan(0);
      for (const { tally } of wins) {
        expect(tally.temples).toBe(3);
        expect(tally.switches).toBeGreaterThan(2);
      }
    },
  );

  it('stops dodging two Wisps that take turns to threaten it', () => {
    expect(played('fresh-74', 'hero', { size: 'large' }).state.outcome).not.toBe('playing');
  });
});

it('Random play dies in the first world', () => {
  expect(endings('random', 3).map(({ outcome, world }) => [outcome, world.depth])).toEqual(
    Array(3).fill(['lost', 1]),
  );
}, 60_000);
