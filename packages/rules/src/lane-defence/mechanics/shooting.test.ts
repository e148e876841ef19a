import { describe, expect, it } from 'vitest';
import { fired, hit, mobFired } from '../testing/events.ts';
import { given, mob, NEVER, ticks, tower } from '../testing/given.ts';

const standing = { speed: 0, pace: 0 };
const launches = (things) => given(things).ignoring('hit', 'afflicted', 'towerHit', 'spent');

describe('A tower', () => {
  it('fires at a mob east of it in its lane, and the shot takes time to land', () => {
    const game = given([tower('gun', 2, 1), mob('snowling', 400, 1)]);
    game.when('tick', 'tick').then(fired(1, 3, 1));
    game
      .ignoring('spent')
      .when('tick')
      .then(hit(2, 15, 'bullet', 3));
  });

  it.each([
    ['gun', 9],
    ['slow', 8],
    ['fire', 6],
    ['pierce', 14],
    ['stun', 8],
  ])('of the kind %s reaches %i tiles', (kind, tiles) => {
    const game = launches([tower(kind, 2, 1), mob('snowling', 251 + tiles * 100, 1)]);
    game.when('tick').then();
    game.when('tick').then(fired(1, 3, 1));
  });

  it('ignores mobs behind it, and a gun those in other lanes', () => {
    given([tower('gun', 5, 2), mob('snowling', 400, 2), mob('snowling', 700, 3)])
      .when('tick')
      .then();
  });

  it('that covers three lanes picks the mob nearest to the base', () => {
    const mobs = [mob('imp', 800, 3), mob('imp', 700, 4), mob('imp', 750, 2), mob('imp', 600, 5)];
    given([tower('slow', 2, 3), ...mobs])
      .when('tick')
      .then(fired(1, 6, 4));
  });

  it('reloads between shots', () => {
    const game = launches([tower('gun', 2, 1), mob('snowling', 900, 1, standing)]);
    game.when(...ticks(15)).then(fired(1, 3, 1));
    game.when('tick').then(fired(1, 4, 1));
  });
});

describe('An income tower', () => {
  it('pays 20 scrap every ten seconds, from when it is built', () => {
    const game = given().when('build income 1 1');
    game.when(...ticks(100)).then();
    game.when('tick').then({ type: 'earned', tower: 1, amount: 20, readyAt: 201 });
    expect(game.state.scrap).toBe(920);
  });

  it('pays more at a higher rank', () => {
    given([tower('income', 1, 1, { rank: 3 })])
      .when('tick')
      .then({ type: 'earned', tower: 1, amount: 50, readyAt: 101 });
  });
});

describe('A mine', () => {
  it('is not shot at or avoided, and blasts three lanes as a mob would step on it', () => {
    const near = [mob('snowling', 615, 3, { readyAt: 0 }), mob('floe', 700, 4)];
    const far = [mob('snowling', 900, 3), mob('snowling', 600, 5)];
    const game = given([tower('mine', 5, 3), ...near, ...far]);
    game.when('tick').then();
    game
      .when('tick')
      .then({ type: 'detonated', tower: 1 }, hit(2, 120, 'blast'), hit(3, 180, 'blast'));
    expect(game.state.towers).toEqual([]);
  });
});

describe('A mob', () => {
  const gun = (column, lane) => tower('gun', column, lane, { readyAt: NEVER });

  it('shoots once a tower in its lane is within its range, and walks on', () => {
    const game = launches([mob('snowling', 909, 1, { readyAt: 0 }), gun(5, 1), gun(8, 2)]);
    game.when('tick').then();
    game.when(...ticks(20)).then(mobFired(1, 4, 1));
    game.when('tick').then(mobFired(1, 5, 1));
    expect(game.state.mobs[0].x).toBe(689);
  });

  it('that is a boss shoots into three lanes at once', () => {
    launches([mob('yeti', 800, 3, { readyAt: 0 }), gun(5, 2), gun(5, 3), gun(5, 4), gun(5, 5)])
      .when('tick')
      .then(mobFired(1, 6, 3), mobFired(1, 7, 2), mobFired(1, 8, 4));
  });
});
