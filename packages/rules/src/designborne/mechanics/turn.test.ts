import { describe, expect, it } from 'vitest';
import { BOSS_ID } from '../state.ts';
import {
  enemyHit,
  moved,
  rested,
  turnEnded,
  waited,
  walked,
  weatherChanged,
} from '../testing/events.ts';
import { FIRST, given } from '../testing/given.ts';

describe('A turn', () => {
  it('runs in order: player, enemies, spawners, weather, stamina, Focus', () => {
    given('.@8#m', {
      turn: 6,
      stamina: 100,
      enemyHp: { keeper: 100 },
      inventory: { broadsword: 1 },
      focus: { bonusPercent: 10, turnsLeft: 3 },
    })
      .dice({ spawn: 0 })
      .when('move west')
      .then(
        walked(0, 0),
        moved(FIRST, 1, 0, 'follow'),
        { type: 'enemySpawned', enemy: 101, kind: 'wolf', map: 'woods', x: 4, y: 0, hp: 25 },
        { type: 'healed', target: FIRST, amount: 10, cause: 'rain' },
        weatherChanged('sunny'),
        rested,
        { type: 'focusWaned', turnsLeft: 2 },
        turnEnded(6),
      );
  });

  it('gives back a hundredth of maximum stamina, and no HP', () => {
    const { state } = given('@', { hp: 10, stamina: 0 })
      .when('wait')
      .then(waited, rested, turnEnded());
    expect(state).toMatchObject({ turn: 2, player: { hp: 10, stamina: 2 } });
  });

  it('gives back no stamina beyond the maximum', () => {
    given('@', { stamina: 199 })
      .when('wait', 'wait')
      .then(
        waited,
        { type: 'staminaRestored', amount: 1, cause: 'turn' },
        turnEnded(1),
        waited,
        turnEnded(2),
      );
  });

  it("moves only the player's map", () => {
    given('@', { turn: 4, enemyHp: { keeper: 1 }, elsewhere: { village: 't.n', bossRoom: 'Y.8h' } })
      .when('wait')
      .then(waited, turnEnded(4));
  });

  it('does not pass when the command is refused', () => {
    const world = given('#@rm', { stamina: 0 });
    const before = world.state;
    world.when('move west').thenRefused('A wall is in the way.');
    expect(world.state).toEqual(before);
  });
});

describe('Death', () => {
  it('stops the turn where it comes', () => {
    const { state } = given('t@t.m', { turn: 3, hp: 30, stamina: 0 })
      .dice({ 'enemy-hit': [0] })
      .when('wait')
      .then(waited, enemyHit(FIRST, { amount: 30, hp: 0 }), {
        type: 'playerDied',
        cause: 'undead',
      });
    expect(state).toMatchObject({ outcome: 'lost', turn: 3, weather: 'sunny' });
  });

  it('does not come at 1 HP', () => {
    given('@t', { hp: 31 })
      .dice({ 'enemy-hit': 0 })
      .when('wait')
      .then(waited, enemyHit(FIRST, { amount: 30, hp: 1 }), turnEnded());
  });

  it('leaves HP at 0 however hard the blow, and ends the game', () => {
    given('@Y', { hp: 1 })
      .dice({ 'enemy-hit': 0 })
      .when('wait')
      .then(waited, enemyHit(BOSS_ID, { amount: 80, hp: 0 }), { type: 'playerDied', cause: 'boss' })
      .when('wait')
      .thenRefused('The game is over.');
  });
});

describe('Retiring', () => {
  it('is refused while the boss lives', () => {
    given('@')
      .when('retire')
      .thenRefused(/while Abxervyer lives/);
  });

  it('wins at once after the boss is defeated, before any enemy can act', () => {
    const { state } = given('@r', { bossDefeated: true, hp: 1 })
      .when('retire')
      .then({ type: 'retired' });
    expect(state.outcome).toBe('won');
  });
});
