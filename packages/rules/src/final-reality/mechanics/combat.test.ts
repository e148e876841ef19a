import { describe, expect, it } from 'vitest';
import { afflicted, fell, hit } from '../testing/events.ts';
import { enemy, givenBlows, givenCamp, hero } from '../testing/given.ts';

const knight = hero('knight', 'sabre');

describe("A hero's attack", () => {
  it("deals the weapon's attack less the chosen enemy's defence, with no dice", () => {
    givenBlows([knight], [enemy(), enemy({ defence: 9 })])
      .when('attack 2')
      .then(hit('hero1', 'enemy2', 25, 175));
  });

  it.each([33, 34, 500])('deals at least 1, against a defence of %i', (defence) => {
    givenBlows([knight], [enemy({ defence })])
      .when('attack 1')
      .then(hit('hero1', 'enemy1', 1, 199));
  });

  it('is 1 with bare hands', () => {
    givenBlows([hero('knight')], [enemy({ defence: 0 })])
      .when('attack 1')
      .then(hit('hero1', 'enemy1', 1, 199));
  });

  it('removes an enemy at 0 HP, and the others keep their places', () => {
    givenBlows([knight], [enemy({ hp: 4, at: 1 }), enemy()])
      .when('attack 1')
      .then(hit('hero1', 'enemy1', 29, 0), fell('enemy1'))
      .when('attack 1')
      .thenRefused('No enemy stands in place 1.')
      .when('attack 2')
      .then(hit('hero1', 'enemy2', 29, 171));
  });

  it.each([0, -1, 2, 6])('is refused at the empty place %i', (place) => {
    givenBlows([knight], [enemy()])
      .when(`attack ${place}`)
      .thenRefused(`No enemy stands in place ${place}.`);
  });

  it('is refused before the battle, as a spell is', () => {
    givenCamp([knight]).when('attack 1').thenRefused('The battle has not started.');
    givenCamp([knight]).when('cast cure 1').thenRefused('The battle has not started.');
  });
});

describe("An enemy's attack", () => {
  const opening = hit('hero1', 'enemy1', 29, 171);

  it('falls on one of the living heroes, each as likely as the next', () => {
    const party = [knight, hero('thief', undefined, { hp: 0 }), hero('thief', 'dirk', { at: 9 })];
    const { draws } = givenBlows(party, [enemy({ at: 1 })])
      .dice({ target: [1] })
      .when('attack 1')
      .then(opening, hit('enemy1', 'hero3', 20, 80));
    expect(draws.map(([, ...draw]) => draw)).toEqual([['target', 11, 2, 1]]);
  });

  it('deals at least 1', () => {
    givenBlows([knight], [enemy({ at: 1, attack: 3 })])
      .dice({ target: [0] })
      .when('attack 1')
      .then(opening, hit('enemy1', 'hero1', 1, 99));
  });

  it("removes a hero at 0 HP, and the hero's weapon is lost", () => {
    const { state } = givenBlows(
      [knight, hero('thief', 'dirk', { hp: 20, at: 9 })],
      [enemy({ at: 1 })],
    )
      .dice({ target: [1] })
      .when('attack 1')
      .then(opening, hit('enemy1', 'hero2', 20, 0), fell('hero2'), {
        type: 'weaponLost',
        hero: 'hero2',
        weapon: 'dirk',
      });
    expect(state).toMatchObject({ active: 'hero1', inventory: ['kris'], lostWeapons: ['dirk'] });
  });

  it.each([
    ['spider', 'poison', 50, 10, 3],
    ['imp', 'burn', 35, 15, 2],
    ['dragon', 'burn', 35, 15, 2],
    ['ghoul', 'paralysis', 40, 0, 1],
  ])('by a %s leaves %s %i times in 100', (kind, status, percent, damage, turns) => {
    const struck = (roll) =>
      givenBlows([knight, hero('thief', 'dirk', { at: 90 })], [enemy({ kind, at: 1 })])
        .dice({ target: [1], [status]: [roll] })
        .when('attack 1');
    const blows = [opening, hit('enemy1', 'hero2', 20, 80)];
    struck(percent - 1).then(...blows, afflicted('hero2', status, damage, turns));
    struck(percent).then(...blows);
  });
});
