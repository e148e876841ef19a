import { expect, it } from 'vitest';
import { hallOf, roomOf } from '../testing/given.ts';
import { legal } from './legal.ts';

const listed = (state) => legal(state).map((command) => command.join(' '));

it('in the hall, it lists the doors and what the knight can afford', () => {
  expect(listed(hallOf({ gold: 15, curses: ['poor'] }))).toEqual([
    'enter',
    'train',
    'buy fish',
    'buy milk',
  ]);
});

it('in a room, it lists a dozen ticks, the skills known, and the items of any use', () => {
  const changes = { slots: ['fish', 'bomb'], knight: { abilities: ['fury', 'ward'] } };
  expect(listed(roomOf('...\n...\n.@.', changes)).slice(12)).toEqual(['tick skill1', 'use 2']);
});

it('at the cards it lists the picks, and after the end nothing', () => {
  const cards = ['dash', 'ward', 'fury'];
  expect(listed(hallOf({ phase: 'cards', cards }))).toEqual(['pick 1', 'pick 2', 'pick 3']);
  expect(listed(hallOf({ phase: 'won', gold: 99 }))).toEqual([]);
});
