import { foldTo } from '@runelog/core';
import { logOf, purse, record, recordsOf, resume, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { cut, verify } from './index.ts';

const mended = { ...purse, decide: (step, c) => (c[0] === 'trip' ? 'No.' : purse.decide(step, c)) };
const TEXT = record(purse, ['flip', 'trip', 'hoard', 'note mark', ...times(1200, 'flip')]);

const part = (text, stretch) => [...cut(logOf(text), purse, stretch).text].join('');

describe('cut', () => {
  it('up to a step is the start of the log, with the note that follows that step', () => {
    const text = part(TEXT, { to: 2 });
    expect(TEXT.startsWith(text)).toBe(true);
    expect(recordsOf(text).at(-1)).toEqual({ kind: 'note', after: 2, note: 'mark' });
  });

  it.each([1, 2, 150, 300])('from step %i verifies alone and reaches the same world', (from) => {
    const text = part(TEXT, { from, to: 300 });
    expect(verify(logOf(text), mended)).toMatchObject({ ok: true, rerun: 300 - from });
    expect(foldTo(logOf(text), purse).state).toEqual(foldTo(logOf(TEXT), purse, 300).state);
  });

  it('can be played on, with the dice that the original had', () => {
    const branch = resume(part(TEXT, { from: 100, to: 110 }), purse, times(50, 'flip'));
    expect(foldTo(logOf(branch), purse).state).toEqual(foldTo(logOf(TEXT), purse, 160).state);
  });

  it('can be cut again, but not from before its origin', () => {
    const middle = part(TEXT, { from: 100, to: 200 });
    expect(part(middle, { from: 150 })).toBe(part(TEXT, { from: 150, to: 200 }));
    expect(() => part(middle, { from: 50 })).toThrow('has no step 50: it starts at step 100');
    expect(() => part(middle, { to: 50 })).toThrow('has no step 50: it starts at step 100');
  });

  it('rescues what precedes damage, and does not pass damage off as the end', () => {
    const damaged = TEXT.replace('{"n":40,"cmd":"flip"', '{"n":40,"cmd":"flop"');
    expect(part(damaged, { to: 39 })).toBe(part(TEXT, { to: 39 }));
    expect(() => part(damaged, { to: 40 })).toThrow('damaged at line');
    expect(() => part(damaged, {})).toThrow('damaged at line');
  });

  it('rescues what follows damage, from the step that the message names', () => {
    const damaged = TEXT.replace('{"n":40,"cmd":"flip"', '{"n":40,"cmd":"flop"');
    const from = Number(/--from (\d+)/.exec(verify(logOf(damaged), mended).damage)[1]);
    const checkpoints = recordsOf(TEXT).filter(({ kind }) => kind === 'checkpoint');
    expect(checkpoints).toMatchObject([{ after: from }, {}, {}]);
    expect(part(damaged, { from })).toBe(part(TEXT, { from }));
  });

  it('refuses a step past the end', () => {
    expect(() => part(TEXT, { to: 9999 })).toThrow('has no step 9999: it ends at step 1202');
  });
});
