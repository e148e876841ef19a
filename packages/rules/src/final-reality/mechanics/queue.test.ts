import { describe, expect, it } from 'vitest';
import { hit, queued, turnBegan } from '../testing/events.ts';
import { enemy, given, hero } from '../testing/given.ts';

describe('After acting', () => {
  it.each([
    ['dirk', 7],
    ['greataxe', 28],
    [undefined, 10],
  ])('a hero with %s waits %i units', (weapon, weight) => {
    given([hero('knight', weapon)], [enemy()], { time: 30 })
      .ignoring('damaged')
      .when('attack 1')
      .then(queued('hero1', 30 + weight, 0), turnBegan('hero1', 30 + weight));
  });

  it('a caster waits for the weight of the staff', () => {
    given([hero('white-mage', 'runestaff')], [enemy()])
      .ignoring('spellCast', 'afflicted')
      .when('cast paralysis 1')
      .then(queued('hero1', 24, 0), turnBegan('hero1', 24));
  });

  it('an enemy waits its own weight, so a light one strikes twice before a heavy weapon is back', () => {
    given([hero('knight', 'claymore')], [enemy({ at: 5, weight: 8 })])
      .dice({ target: [0, 0] })
      .when('attack 1')
      .then(
        hit('hero1', 'enemy1', 46, 154),
        queued('hero1', 20, 1),
        turnBegan('enemy1', 5),
        hit('enemy1', 'hero1', 20, 80),
        queued('enemy1', 13, 0),
        turnBegan('enemy1', 13),
        hit('enemy1', 'hero1', 20, 60),
        queued('enemy1', 21, 1),
        turnBegan('hero1', 20),
      );
  });
});

describe('The next turn', () => {
  it('goes to whoever queued first, in a tie', () => {
    const party = [hero('knight', 'sabre'), hero('thief', 'dirk', { at: 12 })];
    const { state } = given(party, [enemy({ at: 12 })])
      .ignoring('damaged')
      .when('attack 1')
      .then(queued('hero1', 12, 2), turnBegan('hero2', 12));
    expect(state.active).toBe('hero2');
    expect(state.queue.map(({ fighter }) => fighter)).toEqual(['enemy1', 'hero1']);
  });

  it('never goes to the dead', () => {
    given([hero('knight', 'sabre')], [enemy({ hp: 1, at: 1 }), enemy()])
      .ignoring('damaged', 'fell')
      .when('attack 1')
      .then(queued('hero1', 12, 0), turnBegan('hero1', 12));
  });
});
