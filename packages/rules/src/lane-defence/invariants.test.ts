import { brokenInvariant } from '@runelog/core';
import { expect, it } from 'vitest';
import { laneDefence } from './game.ts';
import { invariants } from './invariants.ts';
import { hit, sidestepped, towerHit } from './testing/events.ts';
import { field, mob, shot, tower } from './testing/given.ts';

const TICKED = [{ type: 'ticked' }];

const sound = () =>
  field([tower('gun', 5, 1), tower('wall', 6, 1), mob('imp', 900, 1), shot('spike', 800, 1)]);

const first = (list, change) => (state) => Object.assign(state[list][0], change);
const untouched = () => {};

const BREACHES = [
  ['scrap-never-negative', (state) => Object.assign(state, { scrap: -1 })],
  ['ids-in-order', first('towers', { id: 2 })],
  ['ids-in-order', first('shots', { id: 5 })],
  ['health-in-range', first('mobs', { hp: 0 })],
  ['health-in-range', first('towers', { hp: 101 })],
  ['health-in-range', (state) => Object.assign(state.base, { hp: 0 })],
  ['mobs-on-the-field', first('mobs', { x: 99 })],
  ['mobs-on-the-field', first('mobs', { x: 2100 })],
  ['mobs-on-the-field', first('mobs', { lane: 7 })],
  ['towers-stand-alone', first('mobs', { x: 699 })],
  ['towers-stand-alone', first('towers', { column: 6 })],
  ['sidesteps-are-adjacent', untouched, [sidestepped(3, 3, 1)]],
  ['mobs-add-up', (state) => state.mobs.pop()],
  ['shots-hit-once', first('shots', { struck: [3, 3] })],
  ['shots-hit-once', untouched, [hit(3, 1, 'spike', 4), hit(3, 1, 'spike', 4)]],
  ['shots-hit-once', untouched, [towerHit(1, 1, 'rock', 4), towerHit(1, 1, 'rock', 4)]],
  ['shots-pass-nothing', first('shots', { x: 1000, velocity: 200 }), TICKED],
  ['shots-pass-nothing', first('shots', { x: 400, velocity: -400 }), TICKED],
];

it('a sound field breaks no invariant', () => {
  expect(brokenInvariant(laneDefence, sound(), TICKED)).toBeUndefined();
});

it.each(BREACHES)('%s can fail (%#)', (name, spoil, events = []) => {
  const state = sound();
  spoil(state);
  expect(brokenInvariant(laneDefence, state, events)).toMatch(`Broken invariant ${name}: `);
});

it('every invariant has a breach above', () => {
  expect(new Set(BREACHES.map(([name]) => name))).toEqual(new Set(Object.keys(invariants)));
});
