import { describe, expect, it } from 'vitest';
import { afflicted, cast, fell, hit } from '../testing/events.ts';
import { enemy, givenBlows, hero } from '../testing/given.ts';

// The Sceptre's magic is 42.
const armoured = enemy({ defence: 40 });
const blackMage = (enemies = [armoured]) => givenBlows([hero('black-mage', 'sceptre')], enemies);
const whiteMage = (...allies) => givenBlows([hero('white-mage', 'sceptre'), ...allies], [armoured]);
const ally = (changes) => hero('knight', undefined, { maxHp: 155, ...changes });
const cured = (target, amount) => ({ type: 'healed', target, amount, cause: 'cure' });

describe.each([
  ['thunder', 'paralysis', 30, afflicted('enemy1', 'paralysis', 0, 1)],
  ['fire', 'burn', 20, afflicted('enemy1', 'burn', 21, 2)],
])('The spell %s', (spell, status, percent, affliction) => {
  const strike = [cast(spell, 'enemy1', 15), hit('hero1', 'enemy1', 42, 158, spell)];
  const rolling = (roll) =>
    blackMage()
      .dice({ [status]: [roll] })
      .when(`cast ${spell} 1`);

  it("costs 15 mana and deals the staff's magic, whatever the defence", () => {
    expect(rolling(percent).then(...strike).state.fighters.hero1.mana).toBe(85);
  });

  it(`leaves ${status} ${percent} times in 100`, () => {
    rolling(percent - 1).then(...strike, affliction);
  });

  it('rolls nothing for a victim that it kills', () => {
    blackMage([enemy({ hp: 42 }), enemy()])
      .when(`cast ${spell} 1`)
      .then(cast(spell, 'enemy1', 15), hit('hero1', 'enemy1', 42, 0, spell), fell('enemy1'));
  });
});

describe('Cure', () => {
  it("costs 15 mana and restores 30% of an ally's maximum HP, rounded down", () => {
    const { state } = whiteMage(ally({ hp: 10 }))
      .when('cast cure 2')
      .then(cast('cure', 'hero2', 15), cured('hero2', 46));
    expect(state.fighters.hero2.hp).toBe(56);
  });

  it('stops at the maximum, and may be cast on oneself', () => {
    givenBlows([hero('white-mage', 'wand', { hp: 95 })], [armoured])
      .when('cast cure 1')
      .then(cast('cure', 'hero1', 15), cured('hero1', 5));
  });

  it('is refused for the dead and the unhurt', () => {
    const party = whiteMage(ally({ hp: 0 }));
    party.when('cast cure 2').thenRefused('No hero stands in place 2.');
    party.when('cast cure 1').thenRefused('White Mage is unhurt.');
  });
});

describe("The White Mage's hexes", () => {
  it('Poison costs 40 mana, and always poisons for a third of the magic over 3 turns', () => {
    whiteMage()
      .when('cast poison 1')
      .then(cast('poison', 'enemy1', 40), afflicted('enemy1', 'poison', 14, 3));
  });

  it('Paralysis costs 25 mana, and always takes one turn', () => {
    whiteMage()
      .when('cast paralysis 1')
      .then(cast('paralysis', 'enemy1', 25), afflicted('enemy1', 'paralysis', 0, 1));
  });
});

describe('A spell', () => {
  it.each([
    ['knight', ['thunder', 'fire', 'cure', 'poison', 'paralysis']],
    ['engineer', ['thunder', 'fire', 'cure', 'poison', 'paralysis']],
    ['thief', ['thunder', 'fire', 'cure', 'poison', 'paralysis']],
    ['black-mage', ['cure', 'poison', 'paralysis']],
    ['white-mage', ['thunder', 'fire']],
  ])('must be of the class: the %s does not know %j', (heroClass, spells) => {
    for (const spell of spells) {
      givenBlows([hero(heroClass)], [armoured])
        .when(`cast ${spell} 1`)
        .thenRefused(/does not know/);
    }
  });

  it.each(['dirk', undefined])('needs a staff, and not %s', (weapon) => {
    givenBlows([hero('black-mage', weapon)], [armoured])
      .when('cast fire 1')
      .thenRefused('A spell needs a staff.');
  });

  it('may take the last of the mana, and no more', () => {
    givenBlows([hero('white-mage', 'wand', { mana: 25 })], [armoured])
      .when('cast paralysis 1', 'cast poison 1')
      .thenRefused('Poison takes 40 mana, and the White Mage has 0.');
  });

  it('needs a living target', () => {
    blackMage().when('cast fire 2').thenRefused('No enemy stands in place 2.');
  });
});
