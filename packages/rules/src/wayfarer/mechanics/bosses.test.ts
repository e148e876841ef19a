import { describe, expect, it } from 'vitest';
import { resistanceOf, wielded } from '../queries.ts';
import { delayed, gained, hit, used } from '../testing/events.ts';
import { atPractice, FIRST, given } from '../testing/given.ts';

describe('A boss', () => {
  it('spends a turn on changing its phase at half its HP', () => {
    given('@.B', { items: ['bow'], enemies: [{ hp: 81 }] })
      .when('use bow 2 0')
      .then(
        used(0, 'bow', [2, 0], 3),
        hit(0, FIRST, 'bow', 6, 75),
        { type: 'phaseBegan', enemy: FIRST, phase: 1 },
        delayed(FIRST, 3),
      );
  });

  it.each([
    ['B', 0, ['hook', 'maul', 'thornmail'], [-50, 0, 0]],
    ['B', 1, ['whirlaxe', 'flamebrand'], [100, -50, -25]],
    ['Q', 0, ['blizzard', 'frostwand', 'blinkstone'], [-30, 100, 0]],
    ['Q', 1, ['lance', 'spear', 'hourglass'], [50, 100, 25]],
    ['A', 0, ['meteor', 'flamebrand'], [100, -50, 0]],
    ['A', 1, ['thunderhorn', 'sparkrod'], [-30, 0, 100]],
    ['A', 2, ['whirlaxe', 'plate'], [50, 50, -50]],
  ])(
    '%s in phase %i wields %j, and resists fire, frost and lightning by %j',
    (mark, phase, items, resistances) => {
      const boss = given(`@${mark}`, { enemies: [{ phase }] }).state.enemies[FIRST];
      expect(wielded(boss)).toEqual(items);
      expect(['fire', 'frost', 'lightning'].map((element) => resistanceOf(boss, element))).toEqual(
        resistances,
      );
    },
  );

  it('is only slowed by a stun, and is not pushed', () => {
    atPractice('@Q..', { items: ['maul', 'staff'] })
      .ignoring('itemUsed', 'damaged')
      .when('use maul 1 0', 'use staff 1 0')
      .then(gained(FIRST, 'slowed', 3));
  });

  it('gives two turns to get out of a burst', () => {
    const { state } = given('..@..A').when('wait', 'move west', 'move west');
    expect([state.player.hp, state.enemies[FIRST].gear[0].readyOn]).toEqual([50, 12]);
  });
});

describe('A temple', () => {
  const slaying = (drawing, depth) =>
    given(drawing, { depth, enemies: [{ hp: 1 }] })
      .dice({ drop: 99 })
      .ignoring('damaged', 'enemyDefeated', 'lootDropped')
      .when('attack east');

  it('leads nowhere while its boss lives', () => {
    given('&@B').when('depart').thenRefused('The altar is dark while its keeper lives.');
  });

  it('is won when its boss falls, and its altar leads to a new world', () => {
    const { state } = slaying('&@B', 1)
      .then({ type: 'templeWon', points: 500 }, { type: 'blessed', amount: 10, cause: 'temple' })
      .dice({ world: 7 })
      .when('depart');
    expect(state).toMatchObject({
      templeWon: false,
      world: { depth: 2, theme: 'frost' },
      player: { maxHp: 60 },
    });
  });

  it('is left only from the altar', () => {
    slaying('&.@B', 1).when('depart').thenRefused('You are not at the altar.');
  });

  it('in the third world wins the game', () => {
    const { state } = slaying('&@A', 3).then(
      { type: 'templeWon', points: 1500 },
      { type: 'gameWon' },
    );
    expect(state.outcome).toBe('won');
  });

  it('leads to harder enemies', () => {
    const wolves = [1, 2, 3].map((depth) => given('@w', { depth }).when('wait').state);
    expect(wolves.map(({ enemies }) => enemies[FIRST].maxHp)).toEqual([12, 20, 32]);
    expect(wolves.map(({ tally }) => tally.damageTaken)).toEqual([7, 9, 14]);
  });
});
