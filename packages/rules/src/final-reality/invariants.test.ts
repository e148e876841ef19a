import { brokenInvariant } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { finalReality } from './game.ts';
import { invariants } from './invariants.ts';
import { fell, hit, turnBegan } from './testing/events.ts';
import { battle, enemy, hero } from './testing/given.ts';

const sound = () =>
  battle([hero('knight', 'sabre'), hero('thief', 'dirk')], [enemy(), enemy({ hp: 0 })]);

const world = (change) => (state) => Object.assign(state, change);
const fighter = (id, change) => (state) => Object.assign(state.fighters[id], change);
const untouched = () => {};

const BREACHES = [
  ['every-id-resolves', fighter('hero2', { id: 'hero3' })],
  ['damage-at-least-one', untouched, [hit('hero1', 'enemy1', 0, 200)]],
  ['gauges-in-range', fighter('hero1', { hp: 101 })],
  ['gauges-in-range', fighter('enemy2', { hp: -1 })],
  ['gauges-in-range', fighter('hero1', { mana: -1 })],
  ['gauges-in-range', fighter('hero1', { mana: 101 })],
  ['exactly-one-active', world({ active: undefined })],
  ['exactly-one-active', world({ phase: 'resting' })],
  ['dead-never-act', fighter('hero1', { hp: 0 })],
  ['dead-never-act', untouched, [turnBegan('enemy2', 0)]],
  ['dead-never-act', untouched, [fell('enemy2'), hit('enemy2', 'hero1', 1, 99)]],
  ['living-wait-in-order', (state) => state.queue.pop()],
  ['living-wait-in-order', (state) => state.queue.reverse()],
  ['living-wait-in-order', (state) => state.queue.push({ fighter: 'enemy2', at: 100 })],
  ['each-weapon-in-one-place', (state) => state.inventory.push('sabre')],
  ['each-weapon-in-one-place', (state) => state.lostWeapons.push('wand')],
  ['each-weapon-in-one-place', fighter('hero1', { weapon: undefined })],
  ['class-allows-weapon', fighter('hero1', { class: 'white-mage' })],
  ['inventory-never-empty', world({ inventory: [], lostWeapons: ['kris'] })],
  ['band-for-each-battle', world({ bands: [] })],
  ['phase-matches-field', world({ battlesWon: 1 })],
  ['phase-matches-field', world({ phase: 'lost', active: undefined, queue: [] })],
];

describe('The invariants', () => {
  it('hold in a sound battle, in which an enemy struck and then fell', () => {
    const events = [hit('enemy2', 'hero1', 1, 99), fell('enemy2')];
    expect(brokenInvariant(finalReality, sound(), events)).toBeUndefined();
  });

  it.each(BREACHES)('%s can fail (%#)', (name, damage, events = []) => {
    const state = sound();
    damage(state);
    expect(brokenInvariant(finalReality, state, events)).toContain(name);
  });

  it('are all shown to fail above', () => {
    expect(new Set(BREACHES.map(([name]) => name))).toEqual(new Set(Object.keys(invariants)));
  });
});
