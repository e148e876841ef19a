import { describe, expect, it } from 'vitest';
import { CURSE_IDS } from '../../packages/rules/src/meow-knight/state/tower.ts';
import { played } from '../../packages/rules/src/meow-knight/testing/runs.ts';
import {
  ALL_ROOMS,
  canBeFinished,
  subsetsOf,
} from '../../packages/rules/src/meow-knight/testing/search.ts';

describe('Meow Knight', () => {
  it.each(ALL_ROOMS)('$name can be finished under each set of curses', (plan) => {
    expect(subsetsOf(CURSE_IDS).filter((curses) => !canBeFinished(plan, curses))).toEqual([]);
  });

  it('is won by the hero within three entries, on at least a quarter of 40 seeds', () => {
    const ends = Array.from(
      { length: 40 },
      (_, index) => played('hero', `full-${index}`, { start: 'hall' }).state,
    );
    const wins = ends.filter(({ phase, totals }) => phase === 'won' && totals.entries <= 3);
    expect(wins.length).toBeGreaterThanOrEqual(10);
    expect(ends.filter(({ phase }) => phase === 'room')).toEqual([]);
  });
});
