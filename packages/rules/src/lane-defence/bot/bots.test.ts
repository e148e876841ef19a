import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { laneDefence } from '../game.ts';
import { field, mob } from '../testing/given.ts';
import { played } from '../testing/runs.ts';

const phasesOf = (bot, level, games) =>
  seeds(games).map((seed) => played(bot, seed, { level }).state.phase);

describe.each(['ice', 'desert', 'lava'])('On %s', (level) => {
  it('the hero wins at least half of its games', () => {
    const wins = phasesOf('hero', level, 2).filter((phase) => phase === 'won');
    expect(wins.length).toBeGreaterThanOrEqual(1);
  });

  it.each(['idle', 'random'])('the %s bot always loses', (bot) => {
    expect(phasesOf(bot, level, 5)).toEqual(Array(5).fill('lost'));
  });
});

describe('The hero', () => {
  const choose = (things, changes) =>
    laneDefence.bots
      .hero()(field(things, { tick: 10, scrap: 50, ...changes }))
      .join(' ');

  it('arms the lane of the announced wave', () => {
    expect(choose([], { next: { at: 100, mobs: [{ kind: 'snowling', lane: 4 }] } })).toBe(
      'build gun 5 4',
    );
  });

  it('lays a mine before a mob that has got through', () => {
    expect(choose([mob('snowling', 450, 2)], {})).toBe('build mine 3 2');
  });
});
