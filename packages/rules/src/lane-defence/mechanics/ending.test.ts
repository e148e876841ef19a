import { describe, expect, it } from 'vitest';
import { laneDefence } from '../game.ts';
import { hit, killed } from '../testing/events.ts';
import { given, mob, NEVER, shot } from '../testing/given.ts';

const arrived = (id, damage) => ({ type: 'arrived', mob: id, damage });
const LAST_WAVE = { wave: 5, next: undefined };

describe('The base', () => {
  it('is damaged by a mob that reaches it, and the mob is gone', () => {
    const game = given([mob('floe', 110, 1)]);
    game.when('tick').then();
    game.when('tick').then(arrived(1, 2));
    expect(game.state).toMatchObject({ phase: 'playing', base: { hp: 8 }, mobs: [] });
  });

  it('falls at no health, even to the last mob, and the level is lost', () => {
    const game = given([mob('floe', 105, 1)], { ...LAST_WAVE, base: { hp: 1, maxHp: 10 } });
    game.when('tick').then(arrived(1, 1), { type: 'baseFell', beatenBy: 'floe' });
    expect(laneDefence.outcome(game.state)).toBe('lost');
    game.when('tick').thenRefused('The game is over.');
  });

  it.each(['yeti', 'sphinx', 'dragon'])('falls at once to the %s', (boss) => {
    given([mob(boss, 105, 1)])
      .when('tick')
      .then(arrived(1, 10), { type: 'baseFell', beatenBy: boss });
  });
});

describe('Killing the last mob on the field', () => {
  const killing = (kind, changes) =>
    given([mob(kind, 900, 1, { hp: 1 }), shot('spike', 890, 1)], changes).when('tick');

  it('wins the level in the last wave, with 100 points for each health of the base', () => {
    const game = killing('yeti', LAST_WAVE);
    game.then(hit(1, 100, 'spike', 2), killed(1, 200), { type: 'levelWon' });
    expect(laneDefence.outcome(game.state)).toBe('won');
    expect(laneDefence.stats(game.state).score).toBe(1200);
  });

  it.each([
    ['a wave is to come', 'snowling', {}],
    ['it splits', 'floe', LAST_WAVE],
    [
      'one is still to enter',
      'snowling',
      { ...LAST_WAVE, entering: [{ kind: 'yeti', lane: 1 }], entryAt: NEVER },
    ],
  ])('does not win it if %s', (_why, kind, changes) => {
    expect(killing(kind, changes).state).toMatchObject({ phase: 'playing', totals: { killed: 1 } });
  });
});
