import { describe, expect, it } from 'vitest';
import { afflicted, hit, killed, mobFired, paced } from '../testing/events.ts';
import { given, mob, shot, ticks, tower } from '../testing/given.ts';

const struck = (projectile, victim, ...others) =>
  given([victim, shot(projectile, victim.x - 10, victim.lane), ...others]).ignoring('spent');

describe('Damage', () => {
  it.each([
    ['floe', 'bullet', 60],
    ['floe', 'flame', 200],
    ['floe', 'frost', 25],
    ['yeti', 'bullet', 10],
    ['sphinx', 'spike', 150],
    ['magma', 'frost', 250],
    ['magma', 'flame', 25],
    ['golem', 'shock', 200],
  ])(
    'depends on the mob and the projectile: a %s takes from a %s of 100, %i',
    (kind, cause, amount) => {
      const game = struck(cause, mob(kind, 900, 1)).ignoring('afflicted');
      game.when('tick').then(hit(1, amount, cause, 2));
      expect(game.state.mobs[0]).toMatchObject({ hp: 500 - amount, maxHp: 500 });
    },
  );

  it('is at least 1', () => {
    given([mob('yeti', 900, 1), shot('bullet', 890, 1, { damage: 2 })])
      .ignoring('spent')
      .when('tick')
      .then(hit(1, 1, 'bullet', 2));
  });

  it('removes a mob at no health, and pays its bounty', () => {
    const game = struck('flame', mob('snowling', 900, 1, { hp: 150 }));
    game.when('tick').then(hit(1, 150, 'flame', 2), killed(1, 50));
    expect(game.state).toMatchObject({ mobs: [], scrap: 1050 });
  });
});

describe('A status lasts five seconds:', () => {
  it('slow halves the pace', () => {
    const game = struck('frost', mob('scarab', 2010, 1));
    game.when('tick').then(hit(1, 100, 'frost', 2), afflicted(1, 'slow', 52));
    game.when(...ticks(50)).then(paced(1, 5, 'slow'));
    expect(game.state.mobs[0].x).toBe(1750);
    game.when('tick').then(paced(1, 10, 'walk'));
  });

  it('stun stops walking and shooting', () => {
    const game = struck('shock', mob('scarab', 810, 1, { readyAt: 2 }), tower('wall', 5, 1));
    game.when('tick').then(hit(1, 100, 'shock', 2), afflicted(1, 'stun', 52));
    game.when(...ticks(50)).then(paced(1, 0, 'stun'));
    game.when('tick').then(paced(1, 10, 'walk'), mobFired(1, 4, 1));
  });

  it('a burn does half of its hit each second', () => {
    const game = struck('flame', mob('wisp', 2010, 1));
    game.when('tick').then(hit(1, 50, 'flame', 2), afflicted(1, 'burn', 52, 25));
    game.when(...ticks(80)).then(...Array(5).fill(hit(1, 25, 'burn')));
  });
});

describe('A mob that splits', () => {
  const shard = (id, subject, lane) => ({
    type: 'splitOff',
    mob: id,
    parent: 1,
    subject,
    kind: 'shard',
    wave: 1,
    lane,
    x: 950,
    hp: 20,
    speed: 7,
    weapon: { projectile: 'icicle', damage: 3, speed: 50, range: 200, reloadTicks: 20 },
  });
  const death = [hit(1, 60, 'bullet', 2), killed(1, 60)];

  it('leaves two, one on each side', () => {
    struck('bullet', mob('floe', 950, 3, { hp: 1 }))
      .when('tick')
      .then(...death, shard(3, 1011, 2), shard(4, 1012, 4));
  });

  it('leaves them in its own lane where a tower or the edge is beside it', () => {
    struck('bullet', mob('floe', 950, 1, { hp: 1 }), tower('wall', 9, 2))
      .when('tick')
      .then(...death, shard(4, 1011, 1), shard(5, 1012, 1));
  });
});
