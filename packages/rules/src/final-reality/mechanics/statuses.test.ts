import { describe, expect, it } from 'vitest';
import {
  afflicted,
  cast,
  fell,
  hit,
  queued,
  suffered,
  turnBegan,
  turnLost,
  waned,
} from '../testing/events.ts';
import { enemy, given, givenBlows, hero } from '../testing/given.ts';

// Bare hands deal 1 and weigh 10, so an enemy like this takes one turn for each of the hero's.
const inStep = (statuses, changes = {}) => enemy({ at: 5, weight: 10, statuses, ...changes });
const punch = (hp) => hit('hero1', 'enemy1', 1, hp);
const bite = (hp) => hit('enemy1', 'hero1', 20, hp);
const PARALYSIS = { damage: 0, turns: 1 };

describe('At the start of its turn', () => {
  it('the poisoned take their damage three times, whatever their defence, and then act', () => {
    givenBlows([hero('knight')], [inStep({ poison: { damage: 14, turns: 3 } })])
      .dice({ target: 0 })
      .when('attack 1', 'attack 1', 'attack 1', 'attack 1')
      .then(
        ...[
          punch(199),
          suffered('enemy1', 'poison', 14, 185),
          waned('enemy1', 'poison', 2),
          bite(80),
        ],
        ...[
          punch(184),
          suffered('enemy1', 'poison', 14, 170),
          waned('enemy1', 'poison', 1),
          bite(60),
        ],
        ...[
          punch(169),
          suffered('enemy1', 'poison', 14, 155),
          waned('enemy1', 'poison', 0),
          bite(40),
        ],
        ...[punch(154), bite(20)],
      );
  });

  it('the burning take theirs twice', () => {
    givenBlows([hero('knight')], [inStep({ burn: { damage: 21, turns: 2 } })])
      .dice({ target: 0 })
      .when('attack 1', 'attack 1', 'attack 1')
      .then(
        ...[punch(199), suffered('enemy1', 'burn', 21, 178), waned('enemy1', 'burn', 1), bite(80)],
        ...[punch(177), suffered('enemy1', 'burn', 21, 156), waned('enemy1', 'burn', 0), bite(60)],
        ...[punch(155), bite(40)],
      );
  });

  it('the paralysed lose that one turn, and wait their weight again', () => {
    given([hero('knight')], [inStep({ paralysis: PARALYSIS })])
      .when('attack 1')
      .then(
        punch(199),
        queued('hero1', 10, 1),
        turnBegan('enemy1', 5),
        turnLost('enemy1'),
        waned('enemy1', 'paralysis', 0),
        queued('enemy1', 15, 1),
        turnBegan('hero1', 10),
      )
      .ignoring('queued', 'turnBegan')
      .dice({ target: [0] })
      .when('attack 1')
      .then(punch(198), bite(80));
  });

  it('a hero suffers as an enemy does: poison, then the burn, then paralysis', () => {
    const tick = { damage: 5, turns: 1 };
    const statuses = { paralysis: PARALYSIS, burn: tick, poison: tick };
    const { state } = givenBlows([hero('knight'), hero('thief', 'sabre', { statuses })], [enemy()])
      .when('attack 1')
      .then(
        punch(199),
        suffered('hero2', 'poison', 5, 95),
        waned('hero2', 'poison', 0),
        suffered('hero2', 'burn', 5, 90),
        waned('hero2', 'burn', 0),
        turnLost('hero2'),
        waned('hero2', 'paralysis', 0),
      );
    expect(state.active).toBe('hero1');
  });

  it('one who dies of poison neither burns nor acts, and the battle may end there', () => {
    const tick = { damage: 9, turns: 2 };
    givenBlows([hero('knight')], [inStep({ poison: tick, burn: tick }, { hp: 10 })])
      .when('attack 1')
      .then(
        punch(9),
        suffered('enemy1', 'poison', 9, 0),
        fell('enemy1'),
        { type: 'battleWon', battle: 1 },
        { type: 'questWon' },
      );
  });
});

describe('A status that is inflicted again', () => {
  it('starts afresh, and does not add up', () => {
    const poisoned = enemy({ statuses: { poison: { damage: 18, turns: 1 } } });
    const { state } = givenBlows([hero('white-mage', 'wand')], [poisoned])
      .when('cast poison 1')
      .then(cast('poison', 'enemy1', 40), afflicted('enemy1', 'poison', 9, 3));
    expect(state.fighters.enemy1.statuses).toEqual({ poison: { damage: 9, turns: 3 } });
  });
});
