import { describe, expect, it } from 'vitest';
import { CLASS_IDS } from '../state.ts';
import { equipped, stowed } from '../testing/events.ts';
import { enemy, given, givenCamp, hero } from '../testing/given.ts';
import { started } from '../testing/runs.ts';

const heroesIn = ({ fighters }) => Object.values(fighters);

describe('A new game', () => {
  it('waits for Start, with four heroes armed and no enemy', () => {
    const { state } = started('1');
    expect(state).toMatchObject({ phase: 'mustering', battles: 1, queue: [] });
    expect(heroesIn(state).map((each) => `${each.class} ${each.weapon}`)).toEqual([
      'knight claymore',
      'thief shortbow',
      'black-mage sceptre',
      'white-mage crook',
    ]);
  });

  it('has five battles in the gauntlet', () => {
    expect(started('1', { mode: 'gauntlet' }).state.battles).toBe(5);
  });

  it.each(CLASS_IDS)('has weapons enough for four of the %s, and some to spare', (heroClass) => {
    const run = started('1');
    for (const place of [4, 3, 2, 1]) {
      run.play(['recruit', place, heroClass]);
    }
    const armed = heroesIn(run.state).filter((each) => each.class === heroClass && each.weapon);
    expect(armed).toHaveLength(4);
    expect(run.state.inventory).toHaveLength(8);
  });
});

describe('Recruiting', () => {
  it('replaces a hero, returns the old weapon and hands over one that suits', () => {
    givenCamp([hero('thief', 'sabre')], { inventory: ['wand', 'hatchet', 'greataxe'] })
      .when('recruit 1 engineer')
      .then(
        stowed('hero1', 'sabre'),
        { type: 'recruited', hero: 'hero1', class: 'engineer', hp: 180, mana: 0, defence: 7 },
        equipped('hero1', 'hatchet'),
      );
  });

  it.each([
    ['recruit 0 knight', 'The party has places 1 to 4.'],
    ['recruit 5 knight', 'The party has places 1 to 4.'],
    ['recruit 1 thief', 'The Thief is in place 1 already.'],
  ])('"%s" is refused: %s', (command, reason) => {
    givenCamp([hero('thief')])
      .when(command)
      .thenRefused(reason);
  });

  it('ends with the first battle', () => {
    const reason = 'The party is chosen before the first battle.';
    given([hero('thief')], [enemy()])
      .when('recruit 1 knight')
      .thenRefused(reason);
    givenCamp([hero('thief')], { phase: 'resting', battles: 5, battlesWon: 1 })
      .when('recruit 1 knight')
      .thenRefused(reason);
  });
});
