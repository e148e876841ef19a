import { describe, expect, it } from 'vitest';
import { ENEMIES } from '../content/enemies.ts';
import { lootAt } from '../queries.ts';
import { stats } from '../stats.ts';
import { hit, moved } from '../testing/events.ts';
import { FIRST, given } from '../testing/given.ts';

const DYING = { enemies: [{ hp: 1 }] };
const [SWORD, COAT] = [
  { id: 10010, kind: 'sword' },
  { id: 10011, kind: 'leather' },
];
const taken = { type: 'lootTaken', x: 1, y: 0 };

describe('A fallen enemy', () => {
  it.each([
    [
      [24, 19],
      [SWORD, COAT],
    ],
    [[24, 20], [SWORD]],
    [[25, 19], [COAT]],
    [[25, 20], []],
  ])('rolls for each item at its own rate: a Bandit with %j drops %j', (drop, items) => {
    given('@b', DYING)
      .dice({ drop })
      .when('attack east')
      .then(
        hit(0, FIRST, 'body', 2, 0),
        { type: 'enemyDefeated', enemy: FIRST, kind: 'bandit', points: 18, gear: [10010, 10011] },
        { type: 'lootDropped', x: 1, y: 0, enemy: FIRST, gold: 9, items },
      );
  });

  it.each(Object.entries(ENEMIES))('has gear, each with a drop rate: %s', (_kind, { gear }) => {
    expect(Math.min(...Object.values(gear))).toBeGreaterThan(0);
    expect(Object.keys(gear).length).toBeGreaterThan(0);
  });

  it('over water leaves its loot on the shore', () => {
    const played = given('@.l~~~~', { items: ['bow'], enemies: [{ hp: 1, x: 4 }] });
    const { state } = played.dice({ drop: 99 }).when('use bow 4 0');
    expect(lootAt(state, { x: 2, y: 0 })).toMatchObject({ gold: 7 });
  });

  it('counts toward the score and the statistics', () => {
    const { state } = given('@b', DYING)
      .dice({ drop: [0, 99] })
      .when('attack east', 'move east');
    expect(stats(state)).toMatchObject({
      score: 27,
      kills: 1,
      gold: 9,
      itemsFound: 1,
      damageDealt: 2,
      turns: 3,
    });
  });
});

describe('Loot', () => {
  it('is picked up by walking onto it', () => {
    const { state } = given('@?', { loot: [{ gold: 5, items: [SWORD] }] })
      .when('move east')
      .then(
        moved(0, 1, 0),
        taken,
        { type: 'goldGained', amount: 5 },
        { type: 'itemGained', id: 10010, item: 'sword', cause: 'found' },
      );
    expect(lootAt(state, { x: 1, y: 0 })).toBeUndefined();
  });

  it.each([
    [2, { type: 'itemTempered', item: 'sword', rank: 3, cause: 'found' }],
    [3, { type: 'itemSalvaged', item: 'sword', gold: 7 }],
  ])('of a kind that is owned at rank %i gives %j', (sword, event) => {
    given('@?', { loot: [{ items: [SWORD] }], items: ['sword'], ranks: { sword } })
      .when('move east')
      .then(moved(0, 1, 0), taken, event);
  });

  it('at a shrine raises maximum HP, and closes every wound', () => {
    const { state } = given('@?', { loot: [{ blessing: 4 }], player: { hp: 9, wounds: 20 } })
      .when('move east')
      .then(moved(0, 1, 0), taken, { type: 'blessed', amount: 4, cause: 'shrine' });
    expect(state.player).toMatchObject({ hp: 54, maxHp: 54, wounds: 0 });
  });
});
