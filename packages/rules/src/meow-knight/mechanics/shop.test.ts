import { expect, it } from 'vitest';
import { given, givenHall } from '../testing/given.ts';

const upgrades = (vigour) => ({ vigour, sword: 0, spirit: 0, armour: 0 });

it('an upgrade tells at once, and costs more at each level', () => {
  const game = givenHall({ gold: 100 });
  game
    .when('buy vigour', 'buy vigour')
    .then(
      { type: 'upgradeBought', upgrade: 'vigour', level: 1, price: 30 },
      { type: 'knightRested', maxHp: 120, maxMp: 50 },
      { type: 'upgradeBought', upgrade: 'vigour', level: 2, price: 45 },
      { type: 'knightRested', maxHp: 140, maxMp: 50 },
    );
  expect(game.state).toMatchObject({ gold: 25, knight: { hp: 140 } });
});

it('the second and third slot are for sale, and no fourth', () => {
  const game = givenHall({ gold: 500 });
  game
    .when('buy slot', 'buy slot')
    .then({ type: 'slotBought', price: 40 }, { type: 'slotBought', price: 80 });
  expect(game.state).toMatchObject({ gold: 380, slots: ['empty', 'empty', 'empty'] });
  game.when('buy slot').thenRefused('You cannot have more than 3 slots.');
});

it('an item goes into the first free slot, and may take the last coin', () => {
  const game = givenHall({ gold: 20, slots: ['fish', 'empty', 'empty'] });
  game.when('buy bomb').then({ type: 'itemBought', item: 'bomb', slot: 2, price: 20 });
  expect(game.state).toMatchObject({ gold: 0, slots: ['fish', 'bomb', 'empty'] });
});

it('a cure lifts one curse', () => {
  const game = givenHall({ gold: 35, curses: ['frail', 'drained'] });
  game
    .when('cure frail')
    .then(
      { type: 'curseCured', curse: 'frail', price: 30 },
      { type: 'knightRested', maxHp: 100, maxMp: 40 },
    );
  expect(game.state).toMatchObject({ gold: 5, curses: ['drained'] });
});

it.each([
  [{ gold: 29 }, 'buy sword', 'That costs 30 gold, and you have 29.'],
  [{ gold: 29, curses: ['poor'] }, 'cure poor', 'That costs 30 gold, and you have 29.'],
  [{ gold: 999 }, 'cure poor', 'You are not Poor.'],
  [{ gold: 999, slots: ['milk'] }, 'buy fish', 'You have no free slot.'],
  [{ gold: 999, upgrades: upgrades(5) }, 'buy vigour', 'Vigour is at its highest level.'],
  [{ slots: ['bomb'] }, 'use 1', 'You cannot use an item now.'],
  [{}, 'tick', 'Time passes only in a room.'],
  [{}, 'pick 1', 'No cards are on offer.'],
  [{}, 'leave', 'You can leave only the tutorial.'],
])('the hall refuses what cannot be done (%#)', (changes, command, reason) => {
  givenHall(changes).when(command).thenRefused(reason);
});

it.each([
  ['buy fish', 'The shop is in the hall.'],
  ['cure poor', 'The shop is in the hall.'],
  ['enter', 'You are not in the hall.'],
  ['train', 'You are not in the hall.'],
  ['leave', 'You can leave only the tutorial.'],
])('a floor of the tower refuses "%s"', (command, reason) => {
  given('...\n...\n.@.', { gold: 999, curses: ['poor'] })
    .when(command)
    .thenRefused(reason);
});
