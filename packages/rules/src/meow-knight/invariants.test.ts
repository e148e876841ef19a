import { brokenInvariant } from '@runelog/core';
import { expect, it } from 'vitest';
import { evolve } from './evolve.ts';
import { meowKnight } from './game.ts';
import { invariants } from './invariants.ts';
import { roomOf } from './testing/given.ts';

const sound = () =>
  roomOf(`
    .............
    .............
    .@..b..e...X.
    #############`);

const HURT = {
  type: 'knightHurt',
  amount: 1,
  cause: 'spike',
  vx: 0,
  vy: 0,
  until: 7,
  safeUntil: 45,
};

const set = (changes) => (state) => Object.assign(state, changes);
const sink = (bodyOf) => (state) => Object.assign(bodyOf(state), { y: bodyOf(state).y + 1 });
const hurtWhile = (knight) => (state) => {
  Object.assign(state.knight, knight);
  evolve(state, HURT);
};

const BREACHES = [
  ['gold-never-negative', set({ gold: -1 })],
  ['one-to-three-slots', set({ slots: [] })],
  ['one-to-three-slots', set({ slots: ['fish', 'fish', 'fish', 'fish'] })],
  ['health-in-range', ({ knight }) => Object.assign(knight, { hp: 101 })],
  ['health-in-range', ({ knight }) => Object.assign(knight, { mp: -1 })],
  ['health-in-range', ({ foes }) => Object.assign(foes[0], { hp: -1 })],
  ['unhurt-while-invincible', hurtWhile({ invincibleUntil: 1 })],
  ['unhurt-while-invincible', hurtWhile({ wardedUntil: 1 })],
  ['unhurt-while-invincible', hurtWhile({ act: 'roll', actUntil: 1 })],
  ['nothing-in-walls', sink(({ knight }) => knight)],
  ['nothing-in-walls', sink(({ foes }) => foes[0])],
  ['nothing-in-walls', sink(({ things }) => things[0])],
  ['exit-shut-until-earned', ({ room }) => Object.assign(room, { isOpen: true })],
  [
    'abilities-end-with-the-climb',
    (state) => {
      evolve(state, { type: 'abilityLearnt', ability: 'fury' });
      evolve(state, { type: 'hallReached' });
    },
  ],
];

it('a sound room breaks no invariant, even as the knight is hurt', () => {
  const state = sound();
  evolve(state, HURT);
  expect(brokenInvariant(meowKnight, state, [HURT])).toBeUndefined();
});

it.each(BREACHES)('%s can fail (%#)', (name, spoil) => {
  const state = sound();
  spoil(state);
  expect(brokenInvariant(meowKnight, state, [])).toMatch(`Broken invariant ${name}: `);
});

it('every invariant has a breach above', () => {
  expect(new Set(BREACHES.map(([name]) => name))).toEqual(new Set(Object.keys(invariants)));
});
