import { describe, expect, it } from 'vitest';
import { moved, waited } from '../testing/events.ts';
import { FIRST, given } from '../testing/given.ts';

const town = { x: 0, y: 0, width: 2, height: 1 };
const shopping = (gold, more) => given('@$', { stock: ['maul'], player: { gold }, ...more });
const bought = { type: 'bought', id: 500, item: 'maul', price: 60 };

describe('The town', () => {
  it('ends a hunt: the hunters go home', () => {
    given('_+@......w', { town, enemies: [{ x: 3, home: { x: 9, y: 0 }, hp: 2 }] })
      .ignoring('enemyStirred')
      .when('move west')
      .then(moved(0, 1, 0), { type: 'enemyWithdrew', enemy: FIRST, cause: 'town' });
  });

  it('hides the player from enemies outside', () => {
    given('_@.a', { town, asleep: true }).when('wait').then(waited);
  });

  it('is not crossed by an enemy, even when it is the only way', () => {
    given('@__w', { town: { ...town, x: 1 } })
      .when('wait')
      .then(waited);
  });

  it.each(['attack east', 'use bow 1 0'])('lets nobody strike out of it: %s', (command) => {
    given('_@w', { town, items: ['bow'], asleep: true })
      .when(command)
      .thenRefused('You cannot strike from inside the town.');
  });
});

describe('The shop', () => {
  it('sells each item once, for no turn', () => {
    const played = shopping(130)
      .when('buy maul')
      .then(bought, { type: 'itemGained', id: 500, item: 'maul', cause: 'bought' });
    expect([played.state.player.gold, played.state.turn]).toEqual([70, 1]);
    played.when('buy maul').thenRefused('The shop has no Maul.');
  });

  it('gives no credit', () => {
    shopping(59).when('buy maul').thenRefused('That costs 60 gold, and you have 59.');
  });

  it('tempers an item that is owned, up to rank 3', () => {
    shopping(60, { items: ['maul'] })
      .when('buy maul')
      .then(bought, { type: 'itemTempered', item: 'maul', rank: 1, cause: 'bought' });
    shopping(60, { items: ['maul'], ranks: { maul: 3 } })
      .when('buy maul')
      .thenRefused('Your Maul can be made no better.');
  });

  it('pays a quarter for an item and for each rank, and takes it from every loadout', () => {
    const { state } = shopping(0, { loadouts: [['maul'], ['bow', 'maul']], ranks: { maul: 1 } })
      .when('sell maul')
      .then({ type: 'sold', item: 'maul', price: 30 });
    expect(state.player).toMatchObject({ gold: 30, loadouts: [[], ['bow'], []] });
    shopping(0).when('sell maul').thenRefused('You have no Maul.');
  });
});

describe('The healer', () => {
  it.each([
    [30, 12],
    [5, 5],
  ])('makes whole one with 12 wounds and %i gold for %i', (gold, price) => {
    const { state } = given('@!', { player: { gold, hp: 20, wounds: 12 } })
      .when('heal')
      .then({ type: 'treated', price });
    expect(state.player).toMatchObject({ hp: 50, wounds: 0, gold: gold - price });
  });

  it('has nothing to do for the unhurt', () => {
    given('@!').when('heal').thenRefused('You are unhurt.');
  });

  it('trains 5 HP, for more each time', () => {
    const played = given('@!', { player: { gold: 130 } })
      .when('train', 'train')
      .then({ type: 'trained', price: 50, amount: 5 }, { type: 'trained', price: 75, amount: 5 });
    expect(played.state.player).toMatchObject({ hp: 60, maxHp: 60 });
    played.when('train').thenRefused('That costs 100 gold, and you have 5.');
  });
});

it.each(['buy maul', 'sell maul', 'heal', 'train'])('"%s" is refused from afar', (command) => {
  given('@.$!')
    .when(command)
    .thenRefused(/^You are not at the (shop|healer)\.$/);
});
