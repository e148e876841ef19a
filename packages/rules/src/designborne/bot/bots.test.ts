import { botCommands, createBot, Simulation } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import type { Event } from '../events.ts';
import { designborne } from '../game.ts';
import type { State } from '../state.ts';

type Run = Simulation<State, Event>;

const STEP_LIMIT = 5000;
const TIMEOUT_MS = 60_000;

function started(seed: string): Run {
  const run = new Simulation(designborne, { seed });
  run.start();
  return run;
}

/** Lets a bot play on for up to `steps`, and fails at a refusal or a fault. */
function play(run: Run, bot: string, seed: string, steps = STEP_LIMIT): Run {
  const last = run.n + steps;
  for (const command of botCommands(run, createBot(designborne, bot, seed))) {
    const result = run.play(command);
    if (result.kind !== 'accepted') {
      expect.fail(`${bot} on ${seed}, "${command.join(' ')}": ${JSON.stringify(result)}`);
    }
    if (run.n >= last) {
      break;
    }
  }
  return run;
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => `test-${index}`);
const playAll = (bot: string, count: number) =>
  seeds(count).map((seed) => play(started(seed), bot, seed));
const having = (runs: Run[], outcome: string) =>
  runs.filter((run) => run.state.outcome === outcome);

describe('The hero', { timeout: TIMEOUT_MS }, () => {
  it('wins four runs in five, briskly, and retires in the Woods with the runes banked', () => {
    const runs = playAll('hero', 40);
    const wins = having(runs, 'won');
    expect(having(runs, 'playing')).toHaveLength(0);
    expect(wins.length).toBeGreaterThanOrEqual(32);
    expect(wins.filter((run) => run.n < 1500).length).toBeGreaterThan(wins.length / 2);
    for (const { state } of wins) {
      expect(state.player.map).toBe('woods');
      expect(state.player.runes).toBeGreaterThanOrEqual(5000);
    }
  });

  it('finishes a run that was left in disarray, wherever it was left', () => {
    const maps = new Set<string>();
    for (const [index, seed] of seeds(20).entries()) {
      const run = play(play(started(seed), 'reckless', seed, 10 * index + 1), 'random', seed, 12);
      if (run.state.outcome === 'playing') {
        maps.add(run.state.player.map);
        expect(play(run, 'hero', seed).state.outcome).not.toBe('playing');
      }
    }
    expect(maps.size).toBe(4);
  });
});

describe('The reckless bot', { timeout: TIMEOUT_MS }, () => {
  it('mostly reaches the boss, and mostly dies there', () => {
    const runs = playAll('reckless', 60);
    const atBoss = runs.filter(({ state }) => state.bossFell || state.player.map === 'bossRoom');
    expect(having(runs, 'playing')).toHaveLength(0);
    expect(runs.filter(({ state }) => state.ledger.paid > 0)).toHaveLength(0);
    expect(atBoss.length).toBeGreaterThan(40);
    expect(having(runs, 'won').length / atBoss.length).toBeLessThan(0.35);
  });
});
