import { describe, expect, it } from 'vitest';
import { finalReality } from '../game.ts';
import { fell, hit } from '../testing/events.ts';
import { enemy, givenBlows, hero } from '../testing/given.ts';

const knight = hero('knight', 'sabre');
const last = [enemy({ hp: 1 })];
const lastBlow = [hit('hero1', 'enemy1', 29, 0), fell('enemy1')];
const rested = (target, amount) => ({ type: 'healed', target, amount, cause: 'rest' });

describe('The game', () => {
  it('is won when the last enemy falls, and then takes no command', () => {
    const { state } = givenBlows([knight], last)
      .when('attack 1')
      .then(...lastBlow, { type: 'battleWon', battle: 1 }, { type: 'questWon' })
      .when('start')
      .thenRefused('The game is over.');
    expect([finalReality.outcome(state), finalReality.legal(state)]).toEqual(['won', []]);
  });

  it('scores 50 for each point of threat slain, and 100 and the HP left for each survivor', () => {
    const { state } = givenBlows([{ ...knight, hp: 37 }], last).when('attack 1');
    expect(finalReality.stats(state)).toMatchObject({ score: 287, kills: 1, damageDealt: 1 });
  });

  it('is lost when the last hero falls, to the greatest threat left', () => {
    const enemies = [enemy({ at: 1 }), enemy({ kind: 'ogre', at: 2 })];
    const { state } = givenBlows([hero('knight', undefined, { hp: 5 })], enemies)
      .dice({ target: [0] })
      .when('attack 1')
      .then(hit('hero1', 'enemy1', 1, 199), hit('enemy1', 'hero1', 20, 0), fell('hero1'), {
        type: 'partyFell',
        beatenBy: 'ogre',
      });
    expect([finalReality.outcome(state), finalReality.legal(state)]).toEqual(['lost', []]);
  });
});

describe('In the gauntlet', () => {
  it('a win gives the living half their HP and mana back, ends statuses, and leaves a weapon', () => {
    const party = [
      { ...knight, hp: 80 },
      hero('thief', undefined, { hp: 0 }),
      hero('white-mage', 'wand', { hp: 1, mana: 5, statuses: { burn: { damage: 9, turns: 2 } } }),
    ];
    const { state } = givenBlows(party, last, { battles: 5, inventory: ['dirk'] })
      .dice({ loot: [1] })
      .when('attack 1')
      .then(
        ...lastBlow,
        { type: 'battleWon', battle: 1 },
        { type: 'restBegan' },
        rested('hero1', 20),
        rested('hero3', 50),
        { type: 'manaRestored', hero: 'hero3', amount: 50 },
        { type: 'lootFound', weapon: 'stiletto' },
      );
    expect(state).toMatchObject({ phase: 'resting', inventory: ['dirk', 'stiletto'] });
    expect(Object.keys(state.fighters)).toEqual(['hero1', 'hero2', 'hero3']);
    expect(state.fighters.hero3.statuses).toEqual({});
  });

  it.each([
    ['a new weapon that a survivor can use', ['willow'], 'starstaff'],
    ['any new weapon, when there is none such', ['willow', 'starstaff'], 'dirk'],
  ])('the loot is %s', (_, found, weapon) => {
    const inventory = ['wand', 'sceptre', 'runestaff', ...found];
    const { events } = givenBlows([hero('white-mage', 'crook')], last, { battles: 5, inventory })
      .dice({ loot: [0] })
      .when('attack 1');
    expect(events.at(-1)).toEqual({ type: 'lootFound', weapon });
  });

  it('the fifth win ends the game', () => {
    givenBlows([knight], last, { battles: 5, battlesWon: 4 })
      .when('attack 1')
      .then(...lastBlow, { type: 'battleWon', battle: 5 }, { type: 'questWon' });
  });
});
