import { Simulation } from '@runelog/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { laneDefence } from './game.ts';
import { MOB_KINDS, TOWER_KINDS } from './state.ts';
import { crowded } from './testing/crowd.ts';
import { field, tower } from './testing/given.ts';

const runFrom = (state, seed) =>
  new Simulation(laneDefence, { seed, from: { n: 0, key: 0, state } });

function tickOn(run, mostTicks) {
  for (let left = mostTicks; left > 0 && run.state.phase === 'playing'; left -= 1) {
    const result = run.play(['tick']);
    if (result.kind !== 'accepted') {
      expect.fail(result.message);
    }
  }
}

it('every wave ends, whatever its mobs and whatever stands in their way', () => {
  const lane = fc.integer({ min: 1, max: 6 });
  const site = fc.tuple(fc.constantFrom(...TOWER_KINDS), fc.integer({ min: 12, max: 19 }), lane);
  const sites = fc.uniqueArray(site, {
    selector: (each) => `${each.slice(1)}`,
    maxLength: 48,
    size: 'max',
  });
  const entrant = fc.tuple(fc.constantFrom(...MOB_KINDS), lane);
  const wave = fc.array(
    entrant.map(([kind, lane]) => ({ kind, lane })),
    { minLength: 1 },
  );
  const ends = (seed, towers, mobs) => {
    const last = { level: 'lava', wave: 14, waves: 15, next: { at: 0, mobs } };
    const base = { hp: 1000, maxHp: 1000 };
    const run = runFrom(
      field(
        towers.map((each) => tower(...each)),
        { ...last, base },
      ),
      seed,
    );
    // The weakest mob needs 10,000 ticks for a wall.
    tickOn(run, 100_000);
    expect(run.state).toMatchObject({ phase: 'won', mobs: [], entering: [] });
  };
  fc.assert(fc.property(fc.string(), sites, wave, ends), { seed: 1, numRuns: 40 });
});

it('a crowd stays whole for 100 ticks, and ten times the mobs make at most ten times the events', () => {
  const eventsOf = (mobs) => {
    const run = runFrom(crowded(mobs), 'test');
    const results = Array.from({ length: 100 }, () => run.play(['tick']));
    expect(run.state.mobs).toHaveLength(mobs);
    return results.flatMap(({ events }) => events).length;
  };
  expect(eventsOf(300)).toBeLessThanOrEqual(10 * eventsOf(30));
});
