import fc from 'fast-check';
import { expect, it } from 'vitest';
import { finalReality } from './game.ts';
import { CLASS_IDS } from './state.ts';
import { started } from './testing/runs.ts';

const total = (state, gauge) =>
  Object.values(state.fighters).reduce((sum, fighter) => sum + gauge(fighter), 0);

/** Any deed lowers this, by taking an enemy's HP or spending mana, and nothing in a battle raises it. */
const reserves = (state) => total(state, ({ kind, hp, mana }) => (kind ? hp : mana));

function playOne(run, whim, isWanted) {
  const choices = finalReality.legal(run.state).filter(isWanted);
  expect(run.play(choices[whim % choices.length]).kind).toBe('accepted');
}

it('every battle ends, whatever the party and however it plays', () => {
  const parties = fc.array(fc.constantFrom(...CLASS_IDS), { minLength: 4, maxLength: 4 });
  const habits = fc.array(fc.nat(), { minLength: 1, maxLength: 30 });
  const ends = (seed, party, habit) => {
    const run = started(seed);
    for (const [index, heroClass] of party.entries()) {
      run.play(['recruit', index + 1, heroClass]);
    }
    run.play(['start']);
    for (let turn = 0; run.state.phase === 'fighting'; turn += 1) {
      const before = reserves(run.state);
      const whim = habit[turn % habit.length];
      playOne(run, whim, ([verb]) => verb === 'equip');
      playOne(run, whim, ([verb]) => verb !== 'equip');
      expect(reserves(run.state)).toBeLessThan(before);
    }
    expect(['won', 'lost']).toContain(run.state.phase);
  };
  fc.assert(fc.property(fc.string(), parties, habits, ends), { seed: 1, numRuns: 100 });
});
