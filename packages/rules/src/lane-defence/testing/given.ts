import { scenario } from '@runelog/lab/testing';
import { TOWERS } from '../content/towers.ts';
import { laneDefence } from '../game.ts';
import { buildOf } from '../queries.ts';
import { initial, type State } from '../state.ts';

/** Later than any test runs. */
export const NEVER = 100_000;

/** A tower of the first rank, ready to act. */
export function tower(kind, column, lane, changes = {}) {
  const build = buildOf(kind, 1);
  const body = { hp: build.maxHp, rank: 1, worth: TOWERS[kind].price, readyAt: 0 };
  return { kind, column, lane, ...body, ...build, ...changes };
}

/** A walking mob of round numbers, whatever the tables say. It holds its fire until `readyAt`. */
export function mob(kind, x, lane, changes = {}) {
  const weapon = { projectile: 'snowball', damage: 10, speed: 50, range: 300, reloadTicks: 20 };
  const body = { hp: 500, maxHp: 500, speed: 10, pace: 10, readyAt: NEVER, weapon };
  const statuses = { until: { slow: 0, stun: 0, burn: 0 }, burnDamage: 0 };
  return { subject: 1010, kind, wave: 1, lane, x, ...body, ...statuses, ...changes };
}

/** A shot of 100 damage, flying east. */
export function shot(projectile, x, lane, changes = {}) {
  const flight = { velocity: 50, endX: 2100, damage: 100, struck: [], missed: [] };
  return { projectile, lane, x, ...flight, ...changes };
}

/** Ice in its first wave, with the next far off. Things get ids from 1, in the order given. */
export function field(things = [], changes = {}): State {
  const numbered = things.map((thing, index) => ({ id: index + 1, ...thing }));
  const mobs = numbered.filter((thing) => 'pace' in thing);
  const blank = initial();
  const state = {
    ...blank,
    tick: 1,
    scrap: 1000,
    base: { hp: 10, maxHp: 10 },
    wave: 1,
    waves: 5,
    next: { at: NEVER, mobs: [{ kind: 'snowling', lane: 1 }] },
    nextId: things.length + 1,
    towers: numbered.filter((thing) => 'column' in thing),
    mobs,
    shots: numbered.filter((thing) => 'velocity' in thing),
    totals: { ...blank.totals, spawned: mobs.length },
    ...changes,
  };
  return Object.fromEntries(Object.entries(state).filter(([, value]) => value !== undefined));
}

/** A scenario that is blind to `ticked`. */
export function given(things = [], changes = {}) {
  return scenario(laneDefence, field(things, changes)).ignoring('ticked');
}

export const ticks = (count) => Array.from({ length: count }, () => 'tick');
