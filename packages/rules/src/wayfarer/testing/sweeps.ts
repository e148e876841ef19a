// Checks over many seeds. The quick tests try a few of them, and test/full many.
import { botDice } from '@runelog/core';
import { expect } from 'vitest';
import { range } from '../../shared/numbers.ts';
import { seeds } from '../../shared/testing/runs.ts';
import { generateWorld } from '../mechanics/generation/world.ts';
import { played } from './runs.ts';

const BARRIERS = '~%^#';

/** A flood of its own, so that the generator's path code is not the judge of its own work. */
function walkFrom({ width, height, terrain }, from) {
  const symbols = terrain.join('');
  const reached = new Uint8Array(width * height);
  const steps = [-1, 1, -width - 1, -width, -width + 1, width - 1, width, width + 1];
  const queue = [from.y * width + from.x];
  for (const index of queue) {
    for (const step of steps) {
      if (reached[index + step] === 0 && !BARRIERS.includes(symbols[index + step])) {
        reached[index + step] = 1;
        queue.push(index + step);
      }
    }
  }
  return ({ x, y }) => reached[y * width + x] === 1;
}

function faultsIn({ world, arrival, dormant, loot }) {
  const { town, temple, terrain } = world;
  const isReached = walkFrom(world, arrival);
  const symbolAt = ({ x, y }) => terrain[y][x];
  const checks = {
    'the shop, healer and altar stand':
      [town.shop, town.healer, temple.altar].map(symbolAt).join('') === '$!&',
    'the town can be reached': [town.shop, town.healer].every(isReached),
    'the temple can be reached': isReached(temple.altar),
    'all loot and enemies can be reached': [...loot, ...dormant].every(isReached),
    'no two enemies share a cell':
      new Set(dormant.map(({ x, y }) => `${x},${y}`)).size === dormant.length,
    'there are lairs': world.lairs.length >= 2,
    'six terrains affect movement or sight':
      [...'~%^#tT;-:n'].filter((symbol) => terrain.some((row) => row.includes(symbol))).length >= 6,
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

export function faultsInWorlds(size, count) {
  return range(count).flatMap((seed) =>
    faultsIn(generateWorld(botDice(`${seed}`), size, (seed % 3) + 1)).map(
      (name) => `seed ${seed}: ${name}`,
    ),
  );
}

export function expectHeroToWinSome(kit, count) {
  const states = seeds(count).map((seed) => played('hero', seed, { kit }).state);
  const wins = states.filter(({ outcome }) => outcome === 'won');
  expect(states.filter(({ outcome }) => outcome === 'playing')).toEqual([]);
  expect(wins.length).toBeGreaterThan(0);
  for (const { tally } of wins) {
    expect(tally.temples).toBe(3);
    expect(tally.switches).toBeGreaterThan(2);
  }
}
