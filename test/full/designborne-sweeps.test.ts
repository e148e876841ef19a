import { describe, expect, it } from 'vitest';
import {
  expectHeroToFinishForOthers,
  expectHeroToWinMost,
  expectRecklessToDieAtBoss,
} from '../../packages/rules/src/designborne/testing/sweeps.ts';

describe('The hero', () => {
  it('wins four runs in five, briskly, and retires in the Woods with the runes banked', () => {
    expectHeroToWinMost(40);
  });

  it('finishes a run that was left in disarray, wherever it was left', () => {
    expect(expectHeroToFinishForOthers(20, 10).size).toBe(4);
  });
});

it('The reckless bot mostly reaches the boss, and mostly dies there', () => {
  expectRecklessToDieAtBoss(60);
});
