import { describe, expect, it } from 'vitest';
import { invariants } from './invariants.ts';
import { ITEM_KINDS } from './state/kinds.ts';
import { FIRST, stateOf } from './testing/given.ts';

const soundWorld = () =>
  stateOf(`_@b#?${'.'.repeat(30)}`, {
    town: { x: 0, y: 0, width: 1, height: 1 },
    items: ['sword'],
    spare: ITEM_KINDS,
    stock: ['bow'],
    loot: [{ items: [{ id: 700, kind: 'net' }] }],
  });

const player = (change) => (state) => Object.assign(state.player, change);
const enemy = (change) => (state) => Object.assign(state.enemies[FIRST], change);
const world = (change) => (state) => Object.assign(state.world, change);
const stocking = (id) => (state) => state.stock.push({ id, kind: 'sword' });

const DAMAGE = [
  ['world-is-whole', world({ depth: 4 })],
  ['world-is-whole', world({ height: 2 })],
  ['loadouts-hold-ten-owned-items', player({ loadouts: [ITEM_KINDS.slice(0, 11), [], []] })],
  ['loadouts-hold-ten-owned-items', player({ loadouts: [['bow', 'bow'], [], []] })],
  ['loadouts-hold-ten-owned-items', player({ inventory: {} })],
  ['each-item-in-one-place', stocking(1)],
  ['each-item-in-one-place', stocking(700)],
  ['each-item-in-one-place', stocking(10010)],
  ['gold-never-negative', player({ gold: -1 })],
  ['no-enemy-in-town', enemy({ x: 0 })],
  ['hp-in-range', player({ hp: 0 })],
  ['hp-in-range', player({ wounds: 1 })],
  ['hp-in-range', enemy({ hp: 19 })],
  ['all-stand-apart', enemy({ x: 1 })],
  ['all-stand-apart', enemy({ x: 3 })],
  ['all-stand-apart', player({ x: 3 })],
  ['enemies-are-near', enemy({ x: 30 })],
];

const broken = (state, events = []) =>
  Object.keys(invariants).filter((name) => invariants[name](state, events) !== true);

describe('The invariants', () => {
  it('hold in a sound world', () => {
    expect(broken(soundWorld())).toEqual([]);
  });

  it.each(DAMAGE)('%s fails alone on damage %#', (name, damage) => {
    const state = soundWorld();
    damage(state);
    expect(broken(state)).toEqual([name]);
  });

  it('drops-were-equipped fails on an item that the enemy did not have', () => {
    const dropping = (id) => [
      { type: 'enemyDefeated', enemy: 7, gear: [70] },
      { type: 'lootDropped', enemy: 7, items: [{ id, kind: 'bow' }] },
    ];
    expect(broken(soundWorld(), dropping(70))).toEqual([]);
    expect(broken(soundWorld(), dropping(71))).toEqual(['drops-were-equipped']);
  });

  it('no-enemy-in-town fails on a dormant one that is placed there', () => {
    const peopled = { type: 'worldPeopled', dormant: [{ id: 7, x: 0, y: 0 }] };
    expect(broken(soundWorld(), [peopled])).toEqual(['no-enemy-in-town']);
  });
});
