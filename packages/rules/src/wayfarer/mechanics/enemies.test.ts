import { describe, expect, it } from 'vitest';
import {
  alerted,
  delayed,
  gained,
  healed,
  hit,
  moved,
  threat,
  threatEnded,
  used,
  waited,
} from '../testing/events.ts';
import { atPractice, DUMMY, FIRST, given, SECOND } from '../testing/given.ts';

const afterWaiting = (drawing, options) => given(drawing, options).when('wait');
const OGRE = '... .@O ...';
const MAUL = threat(FIRST, 'maul', 2, [1, 1], [1, 0], [2, 1], [1, 2], [0, 1]);

describe('An enemy', () => {
  it('notices a player in sight within six cells, and wakes those within three of it', () => {
    afterWaiting('@.....w..w...w', { asleep: true }).then(waited, alerted(FIRST), alerted(SECOND));
  });

  it.each([
    ['@......w', []],
    ['@.T.w', []],
    ['@....w', ['cloak']],
  ])('does not notice on %s with %j', (drawing, items) => {
    afterWaiting(drawing, { asleep: true, items }).then(waited);
  });

  it('finds its way round an obstacle', () => {
    afterWaiting('@#R .#. ...').then(waited, moved(FIRST, 2, 1, 'chase'));
  });

  it('uses the weapon that it carries, at three quarters of its damage', () => {
    afterWaiting('@b').then(
      waited,
      used(FIRST, 'sword', [0, 0], 2),
      hit(FIRST, 0, 'sword', 6, 44, { wounds: 1 }),
    );
  });

  it('is dormant until the player is within ten cells', () => {
    const gear = [{ id: 10010, kind: 'fang', dropPercent: 20, readyOn: 0 }];
    afterWaiting('@..........w', { dormant: true })
      .then(waited)
      .when('move east')
      .then(moved(0, 1, 0), {
        type: 'enemyStirred',
        enemy: FIRST,
        kind: 'wolf',
        x: 11,
        y: 0,
        hp: 12,
        gear,
      });
  });

  it('goes back to being dormant beyond fourteen', () => {
    const { state } = atPractice('.@.............w')
      .when('move west')
      .then(moved(0, 0, 0), { type: 'enemyWithdrew', enemy: FIRST, cause: 'distance' });
    expect(state.regions[0][0].dormant).toEqual({
      [FIRST]: { id: FIRST, kind: 'wolf', x: 15, y: 0 },
    });
  });
});

describe('A heavy attack', () => {
  it('marks its cells, and lands on them a turn later', () => {
    afterWaiting(OGRE)
      .then(waited, MAUL)
      .when('wait')
      .then(
        waited,
        threatEnded(FIRST, 'landed'),
        used(FIRST, 'maul', [1, 1], 9),
        hit(FIRST, 0, 'maul', 13, 37, { wounds: 3 }),
        gained(0, 'slowed', 4),
      );
  });

  it('misses a player who steps off them', () => {
    afterWaiting(OGRE)
      .when('move northwest')
      .then(moved(0, 0, 0), threatEnded(FIRST, 'landed'), used(FIRST, 'maul', [1, 1], 9));
  });

  it('hurts other enemies', () => {
    const { state } = afterWaiting('... w@O ...', { enemies: [DUMMY] }).when('move northwest');
    expect(state.enemies[FIRST].hp).toBe(87);
  });

  it('is broken off by a stun or a push', () => {
    for (const item of ['maul', 'staff']) {
      const { events } = afterWaiting('@O..', { items: [item] }).when(`use ${item} 1 0`);
      expect(events).toContainEqual(threatEnded(FIRST, 'interrupted'));
    }
  });

  it('does not land in the second turn of a slow step', () => {
    given('... @:O ...')
      .when('move east')
      .then(moved(0, 1, 1), MAUL);
  });
});

describe('Each kind fights in its own way:', () => {
  it('a Wolf takes two steps', () => {
    afterWaiting('@...w').then(waited, moved(FIRST, 3, 0, 'chase'), moved(FIRST, 2, 0, 'chase'));
  });

  it('a Bandit runs when hurt', () => {
    afterWaiting('@b.', { enemies: [{ hp: 5 }] }).then(waited, moved(FIRST, 2, 0, 'retreat'));
  });

  it('an Archer shoots, and then backs away slowly', () => {
    afterWaiting('@.a.')
      .then(waited, used(FIRST, 'bow', [0, 0], 3), hit(FIRST, 0, 'bow', 9, 41, { wounds: 2 }))
      .when('wait')
      .then(waited, moved(FIRST, 3, 0, 'retreat'), delayed(FIRST, 4));
  });

  it('a Spider nets from afar', () => {
    afterWaiting('@..s').then(
      waited,
      used(FIRST, 'net', [0, 0], 9),
      hit(FIRST, 0, 'net', 1, 49),
      gained(0, 'slowed', 7),
    );
  });

  it('a Shaman heals its band', () => {
    afterWaiting('@.wh', { enemies: [{ ...DUMMY, hp: 50 }] }).then(
      waited,
      used(SECOND, 'salve', [2, 0], 16),
      healed(FIRST, 12, 'salve'),
    );
  });

  it('a Slime is split by a weapon, and not by fire', () => {
    const options = { items: ['sword', 'firewand'] };
    const { events } = atPractice('@j.', options).when('attack east');
    expect(events[2]).toEqual({
      type: 'enemySummoned',
      enemy: 11001,
      kind: 'slime',
      x: 2,
      y: 0,
      hp: 46,
      by: FIRST,
      cause: 'split',
    });
    expect(
      Object.keys(atPractice('@j.', options).when('use firewand 1 0').state.enemies),
    ).toHaveLength(1);
  });

  it('a Slime that is struck twice in a turn splits once', () => {
    const ogre = { threat: { item: 'maul', cells: [{ x: 1, y: 0 }], landsOn: 1 } };
    const { events } = given('@jO ...', { enemies: [DUMMY, ogre] }).when('attack east');
    const types = events.map(({ type }) => type);
    expect(types.filter((type) => ['damaged', 'enemySummoned'].includes(type))).toEqual([
      'damaged',
      'enemySummoned',
      'damaged',
    ]);
  });

  it('a Lurker swims and a Wisp flies, where a Troll is stopped', () => {
    afterWaiting('@.....~l').then(waited, moved(FIRST, 6, 0, 'chase'));
    afterWaiting('@.....%y').then(waited, moved(FIRST, 6, 0, 'chase'));
    afterWaiting('@.....%l').then(waited);
    afterWaiting('@.....~R').then(waited);
  });

  it('a Lurker hooks the player in', () => {
    expect(afterWaiting('@...l').events.at(-1)).toEqual(moved(0, 3, 0, 'pulled'));
  });

  it('a Lancer charges along its line', () => {
    afterWaiting('.@..L .....')
      .then(waited, threat(FIRST, 'lance', 2, [3, 0], [2, 0], [1, 0], [0, 0]))
      .when('move south')
      .then(
        moved(0, 1, 1),
        threatEnded(FIRST, 'landed'),
        used(FIRST, 'lance', [3, 0], 8),
        moved(FIRST, 0, 0, 'charge'),
      );
  });

  it('a Troll regenerates unless it burns', () => {
    const hpAfter = (statuses) =>
      atPractice('@.R', { enemies: [{ hp: 50, statuses }] }).when('wait').state.enemies[FIRST].hp;
    expect([hpAfter({}), hpAfter({ burning: 9 })]).toEqual([58, 47]);
  });

  it('a Rime Witch blinks away from a blade', () => {
    expect(afterWaiting('@W.....').when('wait', 'wait').events).toContainEqual(
      moved(FIRST, 5, 0, 'blink'),
    );
  });

  it('a Black Knight raises its buckler', () => {
    expect(afterWaiting('@K').when('wait', 'wait').events.at(-1)).toEqual(
      gained(FIRST, 'shielded', 7),
    );
  });

  it('an Imp oils the player, then lights the oil', () => {
    expect(afterWaiting('@..i').when('wait').events[2]).toMatchObject({
      target: 0,
      combo: 'blaze',
    });
  });

  it('a Necromancer raises a Skeleton every fifth turn, which falls with it', () => {
    const { events } = afterWaiting('@...N', {
      state: { turn: 5 },
      items: ['bow'],
      enemies: [{ hp: 1 }],
    })
      .then(waited, {
        type: 'enemySummoned',
        enemy: 11001,
        kind: 'skeleton',
        x: 3,
        y: 0,
        hp: 11,
        by: FIRST,
        cause: 'call',
      })
      .dice({ drop: 99 })
      .when('use bow 4 0');
    expect(events.at(-1)).toEqual({ type: 'enemyWithdrew', enemy: 11001, cause: 'leaderless' });
  });
});
