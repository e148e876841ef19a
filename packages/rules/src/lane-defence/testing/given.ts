import { type Scenario, scenario } from '@runelog/lab/testing';
import { TOWERS } from '../content/towers.ts';
import type { Event } from '../events.ts';
import { laneDefence } from '../game.ts';
import { buildOf } from '../queries.ts';
import {
  initial,
  type Mob,
  type MobKind,
  type Projectile,
  type Shot,
  type State,
  type Tower,
  type TowerKind,
  type Weapon,
} from '../state.ts';

type Unnumbered<Item> = Omit<Item, 'id'>;
type Thing = Unnumbered<Tower> | Unnumbered<Mob> | Unnumbered<Shot>;

/** Later than any test runs. */
export const NEVER = 100_000;

/** A tower of the first rank, ready to act. */
export function tower(
  kind: TowerKind,
  column: number,
  lane: number,
  changes: Partial<Tower> = {},
): Unnumbered<Tower> {
  const build = buildOf(kind, 1);
  const body = { hp: build.maxHp, rank: 1, worth: TOWERS[kind].price, readyAt: 0 };
  return { kind, column, lane, ...body, ...build, ...changes };
}

/** A walking mob of round numbers, whatever the tables say. It holds its fire until `readyAt`. */
export function mob(
  kind: MobKind,
  x: number,
  lane: number,
  changes: Partial<Mob> = {},
): Unnumbered<Mob> {
  const weapon: Weapon = {
    projectile: 'snowball',
    damage: 10,
    speed: 50,
    range: 300,
    reloadTicks: 20,
  };
  const body = { hp: 500, maxHp: 500, speed: 10, pace: 10, readyAt: NEVER, weapon };
  const statuses = { until: { slow: 0, stun: 0, burn: 0 }, burnDamage: 0 };
  return { subject: 1010, kind, wave: 1, lane, x, ...body, ...statuses, ...changes };
}

/** A shot of 100 damage, flying east. */
export function shot(
  projectile: Projectile,
  x: number,
  lane: number,
  changes: Partial<Shot> = {},
): Unnumbered<Shot> {
  const flight = { velocity: 50, endX: 2100, damage: 100, struck: [], missed: [] };
  return { projectile, lane, x, ...flight, ...changes };
}

/** Ice in its first wave, with the next far off. Things get ids from 1, in the order given. */
export function field(things: Thing[] = [], changes: Partial<State> = {}): State {
  const numbered = things.map((thing, index) => ({ id: index + 1, ...thing }));
  const mobs = numbered.filter((thing) => 'pace' in thing);
  const blank = initial();
  const state: State = {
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
  const { next, ...inLastWave } = state;
  return next ? state : inLastWave;
}

/** A scenario that is blind to `ticked`. */
export function given(things: Thing[] = [], changes: Partial<State> = {}): Scenario<State, Event> {
  return scenario(laneDefence, field(things, changes)).ignoring('ticked');
}

export const ticks = (count: number): string[] => Array.from({ length: count }, () => 'tick');
