import { describe, expect, it } from 'vitest';
import { eventsOf } from '../testing/events.ts';
import { given, ticks } from '../testing/given.ts';

const beside = (marker, changes) =>
  given(`.......\n.......\n.@.${marker}...\n#######`, changes).ignoring(
    'buttonsChanged',
    'slashed',
    'blowLanded',
    'knightMoved',
  );

const BROKEN = [
  { type: 'thingStruck', id: 1, amount: 8, cause: 'sword' },
  { type: 'thingBroke', id: 1, until: 11 },
];

describe('a wooden box', () => {
  it('breaks at one blow, gives gold, and leaves the state when it has fallen apart', () => {
    const game = beside('b').dice({ 'box-item': 35, gold: 6 });
    game.when('tick attack').then(...BROKEN, { type: 'goldGained', amount: 10, cause: 'box' });
    game.when(...ticks(9)).then();
    game.when('tick').then({ type: 'thingVanished', id: 1 });
    expect(game.state.gold).toBe(10);
  });

  it('may put an item in the first free slot instead', () => {
    const game = beside('b', { slots: ['fish', 'empty'] }).dice({ 'box-item': 34, item: 3 });
    game.when('tick attack').then(...BROKEN, { type: 'itemFound', item: 'bomb', slot: 2 });
    expect(game.state.slots).toEqual(['fish', 'bomb']);
  });

  it.each([
    ['when no slot is free', { slots: ['milk'] }],
    ['in the tutorial', { floor: 0 }],
  ])('leaves a fish on the floor %s', (_, changes) => {
    const game = beside('b', changes).dice({ 'box-item': 0 }).when('tick attack');
    expect(game.events).toMatchObject([...BROKEN, { type: 'thingPlaced', kind: 'fish', y: 64 }]);
  });
});

describe('a chest', () => {
  it('takes three blows, and gives from 20 to 40 gold', () => {
    const game = beside('c')
      .dice({ gold: [20] })
      .when(...ticks(19, 'attack'));
    game.then(
      { type: 'thingStruck', id: 1, amount: 10, cause: 'sword' },
      { type: 'thingStruck', id: 1, amount: 10, cause: 'sword' },
      { type: 'thingStruck', id: 1, amount: 4, cause: 'sword' },
      { type: 'thingBroke', id: 1, until: 29 },
      { type: 'goldGained', amount: 40, cause: 'chest' },
    );
  });

  it('gives a Poor knight less', () => {
    const game = beside('c', { curses: ['poor'] }).dice({ gold: 0 });
    expect(game.when(...ticks(19, 'attack')).state.gold).toBe(14);
  });
});

describe('a fish on the floor', () => {
  const walkOverFish = (hp) =>
    beside('b', { floor: 0, knight: { hp } }).when('tick attack', ...ticks(20, 'right'));

  it('heals 30 HP at a touch', () => {
    expect(eventsOf(walkOverFish(50), 'fishEaten', 'healed')).toEqual([
      { type: 'fishEaten', id: 3 },
      { type: 'healed', amount: 30, cause: 'fish' },
    ]);
  });

  it('stays lying for a knight at full health', () => {
    expect(walkOverFish(100).state.things.at(-1).kind).toBe('fish');
  });
});

describe('an item in a slot', () => {
  it.each([
    ['fish', { type: 'healed', amount: 30, cause: 'fish' }],
    ['feast', { type: 'healed', amount: 80, cause: 'feast' }],
    ['milk', { type: 'mpRestored', amount: 45, cause: 'milk' }],
  ])('%s is used up, and takes no time', (item, effect) => {
    const game = beside('.', { slots: ['bomb', item], knight: { hp: 5, mp: 5 } });
    game.when('use 2').then({ type: 'itemUsed', item, slot: 2 }, effect);
    expect(game.state).toMatchObject({ tick: 0, slots: ['bomb', 'empty'] });
  });

  it('a bomb hurts what is near the knight, and not the knight', () => {
    const room = `${'.'.repeat(20)}\n`.repeat(2).concat('.e...@...e......e...');
    const { foes, knight } = given(room, { slots: ['bomb'] }).when('use 1').state;
    expect([...foes, knight].map(({ hp }) => hp)).toEqual([0, 0, 20, 100]);
  });

  it.each([
    [{ slots: ['fish'] }, 'use 1', 'Your HP is full.'],
    [{ slots: ['milk'] }, 'use 1', 'Your MP is full.'],
    [{}, 'use 1', 'Slot 1 is empty.'],
    [{}, 'use 2', 'You have no slot 2.'],
    [{}, 'use 0', 'You have no slot 0.'],
    [{ slots: ['fish'], knight: { hp: 0 } }, 'use 1', 'You cannot use an item now.'],
  ])('is not wasted (%#)', (changes, command, reason) => {
    beside('.', changes).when(command).thenRefused(reason);
  });
});
