import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { played } from '../testing/runs.ts';
import { expectHeroToWinSome } from '../testing/sweeps.ts';

describe('The hero', () => {
  it('finishes every run, and wins some by switching loadouts', () => {
    expectHeroToWinSome('mage', 2);
  });

  it('stops dodging two Wisps that take turns to threaten it', () => {
    expect(played('hero', 'fresh-74', { size: 'large' }).state.outcome).not.toBe('playing');
  });
});

it('Random play dies in the first world', () => {
  const endings = seeds(3).map((seed) => played('random', seed).state);
  expect(endings.map(({ outcome, world }) => [outcome, world.depth])).toEqual(
    Array(3).fill(['lost', 1]),
  );
});
