import { botDice } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { generateWorld } from './world.ts';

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

describe.each(['small', 'medium', 'large'])('A %s world', (size) => {
  it('has a town, temple and lairs that can be walked to, on 500 seeds', () => {
    const faults = Array.from({ length: 500 }, (_, seed) =>
      faultsIn(generateWorld(botDice(`${seed}`), size, (seed % 3) + 1)).map(
        (name) => `seed ${seed}: ${name}`,
      ),
    );
    expect(faults.flat()).toEqual([]);
  }, 120_000);
});
