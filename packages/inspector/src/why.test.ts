import { logOf, purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { explanationLines, parsePath, why } from './index.ts';

const explain = (text, path, options, game = purse) =>
  why(logOf(text), game, parsePath(path), options);
const stepsOf = (explanation) => explanation.causes.map(({ step }) => step);
const LONG = record(purse, ['hoard', ...times(3000, 'flip'), 'hoard', ...times(3000, 'flip')]);

describe('why', () => {
  it('tells the old and new value, the event, the command and the draw', () => {
    expect(
      explanationLines(explain(record(purse, ['flip', 'hoard']), 'coins', { count: 1 })),
    ).toEqual([
      'coins is 11 after step 2. Latest change first:',
      '',
      'step 1: flip',
      '  coins: 10 -> 11',
      '  gained amount=1',
      '  event: {"type":"gained","amount":1}',
      '  dice: heads #0 rolled 11, under 50',
    ]);
  });

  it('gives the latest changes first, as many as asked for, across checkpoints', () => {
    expect(stepsOf(explain(LONG, 'flips', { count: 400, at: 2000 }))).toEqual(
      Array.from({ length: 400 }, (_, index) => 2000 - index),
    );
  });

  it('looks back as far as it must, and into what an object holds', () => {
    expect(explain(LONG, 'hoard').causes.map(({ step, changes }) => [step, changes])).toEqual([
      [3002, [{ path: 'hoard.1.gems', old: 1, new: 2 }]],
      [3002, [{ path: 'hoard.1', old: undefined, new: { gems: 1 } }]],
      [1, [{ path: 'hoard.0.gems', old: 1, new: 2 }]],
      [1, [{ path: 'hoard.0', old: undefined, new: { gems: 1 } }]],
    ]);
  });

  it('sees a value that came with the object that holds it', () => {
    expect(explain(LONG, 'hoard[0].gems').causes[1].changes).toEqual([
      { path: 'hoard.0.gems', old: undefined, new: 1 },
    ]);
  });

  it("sees an array's length change", () => {
    expect(stepsOf(explain(LONG, 'hoard.length'))).toEqual([3002, 1]);
  });

  it('sees a change that the same step undid', () => {
    const decide = (step) =>
      [5, -5].map((amount) => step.emit({ type: 'gained', amount })) && undefined;
    const game = { ...purse, decide };
    expect(stepsOf(explain(record(game, ['flip']), 'coins', {}, game))).toEqual([1, 1, 0]);
  });

  it('explains a value that is gone', () => {
    const evolve = (state, event) =>
      event.type === 'left' ? state.hoard.pop() : purse.evolve(state, event);
    const game = { ...purse, evolve };
    const { value, causes } = explain(
      record(game, ['hoard', 'leave', 'flip']),
      'hoard.0.gems',
      {},
      game,
    );
    expect(value).toBeUndefined();
    expect(causes[0]).toMatchObject({ step: 2, changes: [{ old: 2, new: undefined }] });
  });

  it('leaves a fault out unless asked for it', () => {
    const text = record(purse, ['trip', 'hoard']);
    expect(stepsOf(explain(text, 'coins'))).toEqual([0]);
    expect(explain(text, 'coins', { at: 'fault' })).toMatchObject({
      value: 1010,
      causes: [{ isFault: true }, { step: 0 }],
    });
  });

  it('does not blame an origin on an event', () => {
    const from = { state: { ...purse.initial(), coins: 7 }, n: 9, key: 9 };
    expect(explanationLines(explain(record(purse, ['hoard'], { from }), 'coins'))).toEqual([
      'coins is 7 after step 10. No event in this log changes it.',
    ]);
  });

  it('offers the nearest paths for a wrong one', () => {
    expect(() => explain(LONG, 'hoard.0.gem')).toThrow('Did you mean hoard.0.gems,');
    expect(() => explain(LONG, '__proto__')).toThrow('has no "__proto__"');
  });
});
