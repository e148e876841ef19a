import { expect, it } from 'vitest';
import { played } from '../../packages/rules/src/lane-defence/testing/runs.ts';
import { seeds } from '../../packages/rules/src/shared/testing/runs.ts';

it.each(['ice', 'desert', 'lava'])('On %s the hero wins at least half of its games', (level) => {
  const wins = seeds(6).filter((seed) => played('hero', seed, { level }).state.phase === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(3);
});
