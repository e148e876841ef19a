import { logOf, purse, record, recordsOf, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { Expression, find, Shrinker, verify } from './index.ts';

const LOG = logOf(record(purse, ['flip', 'flip', 'hoard', 'flip', 'trip', 'hoard']));

function ask(text) {
  const expression = new Expression(text);
  return { match: find(LOG, purse, expression.holds), doubt: expression.doubt };
}

describe('find', () => {
  it.each([
    ['state.flips === 2', { step: 2, command: 'flip' }],
    ['events.some((event) => event.type === "polished")', { step: 3 }],
    ['command === "hoard" && step > 3', { step: 5 }],
    ['state.hoard[1].gems > 0 // absent at first', { step: 5 }],
    ['Object.values(state.hoard).length === 1', { step: 3 }],
    ['state.coins > 1000', { step: 4, isFault: true, command: 'trip' }],
    ['true', { step: 0 }],
    ['state.hoard.includes(state.hoard[0])', { step: 3 }],
    ['step === 4 && state.coins > 1000 && state.hoard[0].gems', { isFault: true }],
  ])('gives the first step where %s', (text, match) => {
    expect(ask(text).match).toMatchObject(match);
  });

  it('has no doubts about a sound question with no match', () => {
    expect(ask('state.coins < 0')).toEqual({ match: undefined, doubt: undefined });
  });

  it('says when a member was never there, as with a typing slip', () => {
    expect(ask('state.cions < 0').doubt).toEqual({
      isFatal: false,
      text: expect.stringContaining('state.cions was absent at every step. Did you mean coins'),
    });
    expect(ask('events.some((event) => event.typ)').doubt.text).toContain(
      'events.*.typ was absent',
    );
    expect(ask('state.purse.coins < 0').doubt.isFatal).toBe(true);
  });

  it.each([
    ['state.coins = 0', 'use ==='],
    ['coins < 0', 'coins is not defined'],
    ['step > 2 && events.contains(1)', 'not a function'],
    ['state.coins <', 'not a JavaScript expression'],
  ])('refuses %s', (text, message) => {
    expect(() => ask(text)).toThrow(message);
  });
});

describe('shrink', () => {
  function shrunk(commands, condition) {
    const shrinker = new Shrinker(logOf(record(purse, commands)), purse, condition);
    Array.from(shrinker.minimiser.run());
    return shrinker.log().join('');
  }
  const movesOf = (text) => recordsOf(text).flatMap(({ cmd, key }) => (cmd ? [[cmd, key]] : []));

  it('keeps the first fault, and not another', () => {
    expect(movesOf(shrunk([...times(9, 'flip'), 'overdraw', 'trip']))).toEqual([['overdraw', 10]]);
  });

  it('keeps the commands that a condition needs, each with its own dice', () => {
    const text = shrunk(times(200, 'flip'), ({ state }) => state.coins >= 40);
    expect(movesOf(text)).toHaveLength(30);
    expect(verify(logOf(text), purse).ok).toBe(true);
  });

  it('says when there is nothing to keep', () => {
    expect(() => shrunk(['flip'])).toThrow('holds no fault');
    expect(() => shrunk(['flip'], () => false)).toThrow('never holds');
  });
});
