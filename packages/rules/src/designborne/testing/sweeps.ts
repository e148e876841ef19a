// Checks over many seeds. The quick tests try a few of them, and test/full many.
import { expect } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { played, playOn } from './runs.ts';

const playAll = (bot, count) => seeds(count).map((seed) => played(bot, seed));
const having = (runs, outcome) => runs.filter((run) => run.state.outcome === outcome);

export function expectHeroToWinMost(count) {
  const runs = playAll('hero', count);
  const wins = having(runs, 'won');
  expect(having(runs, 'playing')).toHaveLength(0);
  expect(wins.length).toBeGreaterThanOrEqual((count * 4) / 5);
  expect(wins.filter((run) => run.n < 1500).length).toBeGreaterThan(wins.length / 2);
  for (const { state } of wins) {
    expect(state.player.map).toBe('woods');
    expect(state.player.runes).toBeGreaterThanOrEqual(5000);
  }
}

/** Other bots play for longer on each seed before the hero takes over. Returns the maps where it did. */
export function expectHeroToFinishForOthers(count, stepsApart) {
  const maps = new Set();
  for (const [index, seed] of seeds(count).entries()) {
    const run = played('reckless', seed, {}, { lastStep: stepsApart * index + 1 });
    playOn(run, 'random', seed, { lastStep: run.n + 12 });
    if (run.state.outcome === 'playing') {
      maps.add(run.state.player.map);
      expect(playOn(run, 'hero', seed).state.outcome).not.toBe('playing');
    }
  }
  return maps;
}

export function expectRecklessToDieAtBoss(count) {
  const runs = playAll('reckless', count);
  const atBoss = runs.filter(({ state }) => state.bossFell || state.player.map === 'bossRoom');
  expect(having(runs, 'playing')).toHaveLength(0);
  expect(runs.filter(({ state }) => state.ledger.paid > 0)).toHaveLength(0);
  expect(atBoss.length).toBeGreaterThan((count * 2) / 3);
  expect(having(runs, 'won').length / atBoss.length).toBeLessThan(0.35);
}
