import { botDice } from '@runelog/core';
import { describe, expect, it } from 'vitest';
import { tick } from '../mechanics/tick.ts';
import { BOSS_KINDS } from '../state/foes.ts';
import { hallOf, roomOf, stepOn } from '../testing/given.ts';
import { played } from '../testing/runs.ts';
import { bots } from './index.ts';

const hero = () => bots.hero(botDice('test'));
const choice = (state) => hero()(state)?.join(' ');

const CORRIDOR = `
  ..........
  ..........
  ..........
  .@.X...K..
  ##########`;

describe('The hero', () => {
  it.each(['tutorial', ...BOSS_KINDS])('wins from the start "%s"', (start) => {
    expect(played('hero', 'test', { start }).state.phase).toBe('won');
  });

  it('leaves the state as it was, even when it imagines the next floor', () => {
    const state = roomOf(CORRIDOR);
    const strategy = hero();
    while (state.floor === 1) {
      const before = structuredClone(state);
      const [, ...buttons] = strategy(state);
      expect(state).toEqual(before);
      tick(stepOn(state), buttons);
    }
  });

  it('gives up in a room that it cannot finish', () => {
    const state = roomOf('...\n...\n.@.\n###');
    const strategy = hero();
    for (let command = strategy(state); command && state.tick < 5000; command = strategy(state)) {
      tick(stepOn(state), command.slice(1));
    }
    expect(state.tick).toBe(3601);
  });

  it('has a curse lifted before it buys, and enters when it can buy no more', () => {
    expect(choice(hallOf({ gold: 30, curses: ['blunt'] }))).toBe('cure blunt');
    expect(choice(hallOf({ gold: 30 }))).toBe('buy sword');
    expect(choice(hallOf({ gold: 5 }))).toBe('enter');
  });

  it('stops after its third defeat', () => {
    expect(choice(hallOf({ defeats: 2 }))).toBe('enter');
    expect(choice(hallOf({ defeats: 3 }))).toBeUndefined();
  });

  it('picks the best card', () => {
    expect(choice(hallOf({ phase: 'cards', cards: ['spring', 'fury', 'dash'] }))).toBe('pick 2');
  });

  it('eats a fish only when none of it is wasted', () => {
    const withHp = (hp) => roomOf(CORRIDOR, { slots: ['fish'], knight: { hp } });
    expect(choice(withHp(70))).toBe('use 1');
    expect(choice(withHp(71))).toMatch(/^tick/);
  });
});

describe('The reckless bot', () => {
  it('is beaten, and comes back stronger', () => {
    const { defeats, upgrades } = played('reckless', 'test', { start: 'hall' }).state;
    expect(defeats).toBeGreaterThan(0);
    expect(upgrades.vigour).toBeGreaterThan(0);
  });
});
