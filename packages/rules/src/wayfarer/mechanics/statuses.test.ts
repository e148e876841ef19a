import { describe, expect, it } from 'vitest';
import { delayed, gained, hit, lost, moved, used, waited } from '../testing/events.ts';
import { atPractice, FIRST, given } from '../testing/given.ts';

const having = (status) => [{ statuses: { [status]: 9 } }];
const tick = (target, cause, element, amount, hp) => ({
  type: 'damaged',
  target,
  amount,
  hp,
  element,
  cause,
});
const burn = (hp) => tick(FIRST, 'burning', 'fire', 2, hp);

describe('Items combine:', () => {
  it('fire on oil does double damage, and burns for five turns', () => {
    atPractice('@.w', { items: ['oil', 'firewand'] })
      .when('use oil 2 0', 'use firewand 2 0')
      .then(
        used(0, 'oil', [2, 0], 8),
        gained(FIRST, 'oiled', 9),
        used(0, 'firewand', [2, 0], 5),
        hit(0, FIRST, 'firewand', 12, 88, { element: 'fire', combo: 'blaze' }),
        lost(FIRST, 'oiled'),
        gained(FIRST, 'burning', 7),
        burn(86),
      );
  });

  it('lightning does double damage to one who stands in water, but not to a flier', () => {
    const shocked = (mark) =>
      atPractice(`@.${mark}`, { items: ['sparkrod'], under: '-' }).when('use sparkrod 2 0')
        .events[1];
    expect(shocked('w')).toMatchObject({ amount: 14, combo: 'conduction' });
    expect(shocked('i')).toEqual(hit(0, FIRST, 'sparkrod', 7, 93, { element: 'lightning' }));
  });

  it('frost freezes the wet, and a weapon then shatters them', () => {
    atPractice('@w', { items: ['frostwand', 'sword'], enemies: having('wet') })
      .when('use frostwand 1 0', 'attack east')
      .then(
        used(0, 'frostwand', [1, 0], 5),
        hit(0, FIRST, 'frostwand', 10, 90, { element: 'frost', combo: 'freeze' }),
        lost(FIRST, 'wet'),
        gained(FIRST, 'stunned', 4),
        gained(FIRST, 'slowed', 4),
        used(0, 'sword', [1, 0], 3),
        hit(0, FIRST, 'sword', 12, 78, { combo: 'shatter' }),
      );
  });

  it('fire does half to the wet, and cannot light one who stands in water', () => {
    atPractice('@.w', { items: ['firewand'], under: '-' })
      .when('use firewand 2 0')
      .then(
        used(0, 'firewand', [2, 0], 4),
        hit(0, FIRST, 'firewand', 3, 97, { element: 'fire', combo: 'steam' }),
      );
  });

  it.each([
    ['snarecharm', 'slowed', 12],
    ['snarecharm', 'poisoned', 10],
    ['brandmark', 'burning', 12],
    ['brandmark', 'slowed', 8],
  ])('with the %s, an arrow does to the %s %i', (charm, status, amount) => {
    const played = atPractice('@.w', { items: ['bow', charm], enemies: having(status) });
    expect(played.when('use bow 2 0').events[1].amount).toBe(amount);
  });
});

describe('A status', () => {
  it('ticks on each of its turns, and then no more', () => {
    atPractice('@.w', { enemies: [{ statuses: { burning: 3 } }] })
      .when('wait', 'wait', 'wait')
      .then(waited, burn(98), waited, burn(96), waited);
  });

  it('ticks for one more in each later world', () => {
    atPractice('@.w', { depth: 3, enemies: having('poisoned') })
      .when('wait')
      .then(waited, tick(FIRST, 'poisoned', 'poison', 3, 97));
  });

  it('of burning is put out by water', () => {
    given('@-', { player: { statuses: { burning: 9 } } })
      .when('move east')
      .then(moved(0, 1, 0), lost(0, 'burning'));
  });

  it('does not take on one who is immune', () => {
    atPractice('@.i', { items: ['firewand'] })
      .when('use firewand 2 0')
      .then(used(0, 'firewand', [2, 0], 4), hit(0, FIRST, 'firewand', 0, 100, { element: 'fire' }));
  });

  it('can kill the player', () => {
    given('@', { player: { hp: 1, statuses: { poisoned: 9 } } })
      .when('wait')
      .then(waited, tick(0, 'poisoned', 'poison', 1, 0), { type: 'playerDied', cause: 'poisoned' });
  });

  it('of stunned costs an enemy its turn', () => {
    given('@w', { enemies: having('stunned') })
      .when('wait')
      .then(waited);
  });

  it('of slowed makes an enemy take two turns a step', () => {
    given('@....w', { enemies: having('slowed') })
      .when('wait', 'wait')
      .then(waited, moved(FIRST, 4, 0, 'chase'), delayed(FIRST, 3), waited);
  });
});
