import { Simulation } from '@runelog/core';
import { expect, it } from 'vitest';
import { wayfarer } from '../game.ts';
import { played } from '../testing/runs.ts';

/** Swaps for a trap every row and region that is far from the player. */
function trapFarParts(state) {
  const trap = (list, index) =>
    Object.defineProperty(list, index, {
      get() {
        throw new Error('A far part of the world was read');
      },
    });
  const { player, world, regions } = state;
  // The first row and region tell the world's size.
  for (let y = 1; y < world.height; y += 1) {
    if (Math.abs(y - player.y) > 20) {
      trap(world.terrain, y);
    }
  }
  for (const [down, row] of regions.entries()) {
    for (const across of row.keys()) {
      if (Math.max(Math.abs(across - (player.x >> 4)), Math.abs(down - (player.y >> 4))) > 2) {
        trap(row, across);
      }
    }
  }
}

it.each([40, 120, 200, 280])(
  'No command at step %i of a large world reads what is far away',
  (step) => {
    const { state, n, key } = played('hero', 'near', { size: 'large' }, { lastStep: step });
    const kinds = wayfarer
      .legal(state)
      .filter(([verb]) => !verb.endsWith('equip'))
      .map((command) => {
        const run = new Simulation(wayfarer, { seed: 'near', from: { state, n, key } });
        trapFarParts(run.state);
        return run.play(command).kind;
      });
    expect(new Set(kinds)).toEqual(new Set(['accepted']));
  },
);
