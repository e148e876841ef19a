import { describe, expect, it } from 'vitest';
import { seeds } from '../../shared/testing/runs.ts';
import { hit, queued, turnBegan } from '../testing/events.ts';
import { enemy, given, givenCamp, hero } from '../testing/given.ts';
import { started } from '../testing/runs.ts';

const THREATS = {
  ...{ bat: 2, goblin: 3, wolf: 4, spider: 4, imp: 4 },
  ...{ crab: 4, ghoul: 5, ogre: 7, golem: 8, dragon: 20 },
};

const kindsIn = ({ fighters }) => Object.values(fighters).flatMap(({ kind }) => kind ?? []);
const threatOf = (kinds) => kinds.reduce((total, kind) => total + THREATS[kind], 0);

describe('Start', () => {
  it('brings on the enemies and queues everyone by weight, heroes first in a tie', () => {
    givenCamp([hero('knight', 'claymore'), hero('thief', 'sabre')])
      .when('start')
      .then(
        { type: 'battleStarted', battle: 1 },
        {
          type: 'enemyAppeared',
          enemy: 'enemy1',
          kind: 'dragon',
          hp: 720,
          attack: 80,
          defence: 16,
          weight: 12,
        },
        queued('hero1', 20, 0),
        queued('hero2', 12, 0),
        queued('enemy1', 12, 1),
        turnBegan('hero2', 12),
      );
  });

  it('lets an enemy that is lighter than every hero strike first', () => {
    givenCamp([hero('knight', 'claymore')])
      .ignoring('battleStarted', 'enemyAppeared', 'queued', 'turnBegan')
      .dice({ target: [0], burn: [99] })
      .when('start')
      .then(hit('enemy1', 'hero1', 70, 30));
  });

  it('is refused during a battle', () => {
    given([hero('knight')], [enemy()])
      .when('start')
      .thenRefused('The battle has started already.');
  });
});

describe('The enemies', () => {
  it('of a single battle number one to five, of ten kinds, with a threat of 20', () => {
    const bands = seeds(200).map((seed) => {
      const run = started(seed);
      run.play(['start']);
      return kindsIn(run.state);
    });
    const sizes = bands.map((band) => band.length);
    expect([Math.min(...sizes), Math.max(...sizes)]).toEqual([1, 5]);
    expect(new Set(bands.flat())).toEqual(new Set(Object.keys(THREATS)));
    expect(new Set(bands.map(threatOf))).toEqual(new Set([20]));
  });

  it('come from the seed alone, whatever is done before Start', () => {
    const [plain, fussy] = [started('1'), started('1')];
    fussy.play(['recruit', 1, 'engineer']);
    for (const run of [plain, fussy]) {
      run.play(['start']);
    }
    expect(kindsIn(fussy.state)).toEqual(kindsIn(plain.state));
  });

  it('of the gauntlet have threats of 10, 12, 14, 17 and 20', () => {
    for (const seed of seeds(20)) {
      expect(started(seed, { mode: 'gauntlet' }).state.bands.map(threatOf)).toEqual([
        10, 12, 14, 17, 20,
      ]);
    }
  });

  it('of a later battle are the band that was drawn for it', () => {
    const rest = {
      phase: 'resting',
      battles: 2,
      battlesWon: 1,
      bands: [['bat'], ['ogre', 'crab']],
    };
    const { state } = givenCamp([hero('knight', 'dirk')], rest).when('start');
    expect(kindsIn(state)).toEqual(['ogre', 'crab']);
  });
});
