import { Simulation } from '@runelog/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ROOMS } from '../../content/rooms/index.ts';
import { meowKnight } from '../../game.ts';
import { isInWall } from '../../queries/terrain.ts';
import { FOE_KINDS, WARNING_MOVES } from '../../state/foes.ts';
import { roomOf, stepOn } from '../../testing/given.ts';
import { spawnFoe } from './spawn.ts';
import { isHidden } from './threats.ts';

const PLANS = [...ROOMS.enemies, ...ROOMS.traps, ...Object.values(ROOMS.bosses)];

const fights = fc.record({
  seed: fc.string(),
  plan: fc.constantFrom(...PLANS),
  feet: fc.record({ x: fc.integer({ min: 0, max: 1280 }), y: fc.integer({ min: 0, max: 640 }) }),
  isFierce: fc.boolean(),
  holds: fc.array(fc.subarray(['left', 'right', 'down', 'jump', 'attack', 'roll']), {
    minLength: 40,
    maxLength: 40,
  }),
});

/** Any room's tiles, with the foe put down anywhere, even in a wall. Yields each tick's events. */
function* played(kind, { seed, plan, feet, isFierce, holds }, mode = 'private') {
  const tiles = plan.rows.map((row) => [...row]);
  tiles[plan.knight.row][plan.knight.column] = '@';
  const drawing = tiles.map((row) => row.join('')).join('\n');
  const state = roomOf(drawing, { knight: { hp: 9000, maxHp: 9000 } });
  spawnFoe(stepOn(state), kind, feet, 1);
  state.foes[0].hp /= isFierce ? 2 : 1;
  const run = new Simulation(meowKnight, { seed, mode, from: { n: 0, key: 0, state } });
  for (const held of holds.flatMap((buttons) => Array(10).fill(buttons))) {
    const result = run.play(['tick', ...held]);
    if (result.kind !== 'accepted') {
      expect.fail(result.message);
    }
    yield { state: run.state, events: result.events };
  }
}

function isWithin({ x, y, width, height }, area) {
  const [left, top] = [x - area.x, y - area.y];
  return left >= 0 && top >= 0 && left + width <= area.width && top + height <= area.height;
}

/** Sand that gives way can drop a foe out of the place that it marked. */
function faultsOf({ foes, room, tick, crumbling }) {
  const isHasty = ({ move, since, until }) => WARNING_MOVES.includes(move) && until - since < 12;
  const hasStrayed = (foe) => ['dash', 'erupt'].includes(foe.move) && !isWithin(foe, foe.target);
  return [
    crumbling.length === 0 && foes.some(hasStrayed) && 'outside the place that it marked',
    foes.some((foe) => isInWall(room.rows, foe)) && 'in a wall',
    foes.some((foe) => isHidden(foe) && tick - foe.since > 40) && 'hidden too long',
    foes.some(isHasty) && 'too short a warning',
  ].filter(Boolean);
}

it.each(FOE_KINDS)(
  '%s stays out of walls, comes out of hiding, and warns truly and in time',
  (kind) => {
    const isSound = (fight) => {
      const faults = Array.from(played(kind, fight), ({ state }) => faultsOf(state));
      expect(faults.flat()).toEqual([]);
    };
    fc.assert(fc.property(fights, isSound), { seed: 1, numRuns: 12 });
  },
);

it.each(FOE_KINDS)('%s acts the same whether or not events copy the state', (kind) => {
  const [fight] = fc.sample(fights, { seed: 2, numRuns: 1 });
  const eventsIn = (mode) => Array.from(played(kind, fight, mode), ({ events }) => events);
  expect(eventsIn('frozen')).toEqual(eventsIn('private'));
});
