import { foldTo } from '@runelog/core';
import { logOf, purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { valueSeries } from './index.ts';

const TEXT = record(purse, times(200, 'flip'));

/** The same log, folded so that `value` is what `valueAt` makes of the number of events so far. */
function seriesOf(valueAt, text = TEXT) {
  const game = {
    ...purse,
    initial: () => ({ steps: 0 }),
    evolve: (state) => {
      state.steps += 1;
      state.value = valueAt(state.steps);
    },
  };
  return valueSeries(logOf(text), game, ['value']);
}

const valuesOf = ({ points }) => points.map(({ value }) => value);

describe('the series of a value', () => {
  it('gives the folded value at every step', () => {
    const log = logOf(TEXT);
    const { points, measure } = valueSeries(log, purse, ['coins']);
    expect([measure, points[0].step, points.at(-1).step]).toEqual(['number', 0, 200]);
    for (let step = 0; step <= 200; step += 1) {
      const { value } = points.findLast((point) => point.step <= step);
      expect(value).toBe(foldTo(log, purse, step).state.coins);
    }
  });

  it('numbers words in the order met, and leaves a gap where there is no value', () => {
    const series = seriesOf((count) => ['sun', null, 'rain'][Math.floor(count / 50)] ?? null);
    expect([series.measure, series.words]).toEqual(['word', ['sun', 'rain']]);
    expect(valuesOf(series)).toEqual([0, null, 1, null, null]);
  });

  it('counts the members of a list', () => {
    const series = seriesOf((count) => (count < 50 ? [] : [7, 7]));
    expect([series.measure, valuesOf(series)]).toEqual(['size', [0, 2, 2]]);
  });

  it('thins a long run, and keeps its spikes', () => {
    const text = record(purse, times(12_000, 'flip'));
    const spiked = (count) => ({ 1000: 999, 1001: 999, 2000: -999, 2001: -999 })[count];
    const series = seriesOf((count) => spiked(count) ?? count % 7, text);
    expect(series.isThinned).toBe(true);
    expect(series.points.length).toBeLessThan(9000);
    expect(valuesOf(series)).toEqual(expect.arrayContaining([999, -999]));
    expect([series.points[0].step, series.points.at(-1).step]).toEqual([0, 12_000]);
  });

  it('goes as far as damage, and tells of it', () => {
    const series = valueSeries(logOf(TEXT.replace('{"n":90,', '{"n":90, ')), purse, ['coins']);
    expect(series.points.at(-1).step).toBe(89);
    expect(series.problem).toContain('is damaged at line');
  });
});
