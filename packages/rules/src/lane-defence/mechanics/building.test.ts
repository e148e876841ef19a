import { describe, expect, it } from 'vitest';
import { laneDefence } from '../game.ts';
import { field, given, mob, tower } from '../testing/given.ts';

describe('Building', () => {
  it('puts a tower on a tile, and takes no time', () => {
    const weapon = { projectile: 'bullet', damage: 15, speed: 60, range: 900, reloadTicks: 15 };
    const site = { tower: 1, kind: 'gun', column: 19, lane: 6 };
    const game = given().when('build gun 19 6');
    game.then({ type: 'built', ...site, maxHp: 100, weapon, price: 50, readyAt: 1 });
    expect(game.state.tick).toBe(1);
  });

  it.each(
    Object.entries({
      gun: 50,
      mine: 50,
      income: 100,
      wall: 200,
      slow: 300,
      fire: 300,
      pierce: 400,
      stun: 500,
    }),
  )('a %s tower costs %i', (kind, price) => {
    expect(given([], { scrap: price }).when(`build ${kind} 1 1`).state.scrap).toBe(0);
    given([], { scrap: price - 1 })
      .when(`build ${kind} 1 1`)
      .thenRefused(`That costs ${price} scrap, and you have ${price - 1}.`);
  });
});

describe('A tower', () => {
  const damaged = (hp) => given([tower('wall', 5, 1, { hp })]);

  it.each([
    [1500, 140],
    [750, 70],
  ])('with %i hp of 1500 sells for %i of its 200', (hp, refund) => {
    const game = damaged(hp).when('sell 5 1').then({ type: 'sold', tower: 1, refund });
    expect(game.state).toMatchObject({ towers: [], scrap: 1000 + refund });
  });

  it.each([
    [750, 50],
    [1499, 1],
  ])('with %i hp of 1500 is repaired for %i', (hp, price) => {
    const game = damaged(hp).when('repair 5 1');
    game.then({ type: 'repaired', tower: 1, amount: 1500 - hp, price });
    expect(game.state).toMatchObject({ towers: [{ hp: 1500 }], scrap: 1000 - price });
  });

  it('is upgraded twice, keeps its damage, and is worth all that was paid', () => {
    const upgraded = (rank, hp, maxHp, damage, reloadTicks, price) => {
      const weapon = { projectile: 'bullet', damage, speed: 60, range: 900, reloadTicks };
      return { type: 'upgraded', tower: 1, rank, hp, maxHp, weapon, price };
    };
    const game = given([tower('gun', 5, 1, { hp: 90 })]).when('upgrade 5 1', 'upgrade 5 1');
    game.then(upgraded(2, 165, 175, 25, 13, 50), upgraded(3, 240, 250, 37, 12, 75));
    expect(game.state).toMatchObject({ towers: [{ worth: 175 }], scrap: 875 });
    game.when('upgrade 5 1').thenRefused('That tower is at its highest rank.');
  });
});

describe('Refusals', () => {
  const things = [tower('wall', 5, 1), tower('wall', 6, 1, { hp: 1 }), mob('imp', 999, 2)];

  it.each([
    ['build gun 0 1', /columns 1 to 19 and lanes 1 to 6/],
    ['build gun 20 1', /columns 1 to 19/],
    ['build gun 1 7', /lanes 1 to 6/],
    ['build gun 5 1', 'A tower stands there already.'],
    ['build gun 9 2', 'A mob is in the way.'],
    ['sell 1 1', 'There is no tower there.'],
    ['repair 5 1', 'That tower is not damaged.'],
    ['repair 6 1', 'That costs 100 scrap, and you have 60.'],
    ['upgrade 5 1', 'That costs 200 scrap, and you have 60.'],
  ])('%s', (command, reason) => {
    given(things, { scrap: 60 }).when(command).thenRefused(reason);
  });

  it('leave as legal the tick, the call, two sales, and two kinds on 111 free tiles', () => {
    const legal = laneDefence.legal(field(things, { scrap: 60 })).map((each) => each.join(' '));
    expect(legal.slice(0, 5)).toEqual(['tick', 'call', 'sell 5 1', 'sell 6 1', 'build gun 1 1']);
    expect(legal).toHaveLength(4 + 2 * 111);
  });
});
