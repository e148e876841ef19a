import { forged, logOf, purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { binomialPValue, StatsCollector, statsLines } from '../index.ts';

function statsOf(...texts) {
  const collector = new StatsCollector(purse);
  for (const text of texts) {
    collector.add(logOf(text));
  }
  return collector.stats;
}

const FLIPS = record(purse, times(2000, 'flip'));

describe('stats', () => {
  it('counts outcomes, records and events', () => {
    const stats = statsOf(
      record(purse, ['hoard', 'trip', 'bet low 99', 'note hm', 'leave']),
      FLIPS,
    );
    expect(statsLines(stats)[0]).toBe(
      'purse, 2 runs: 1 won, 0 lost, 1 unfinished; 2002 steps, 1 refused, 1 fault, 1 note',
    );
    expect(stats.events).toMatchObject({ flipped: 2000, polished: 1, left: 1 });
  });

  it('charts a score evenly from start to end', () => {
    const { flips } = statsOf(FLIPS).charts;
    expect([flips[0], flips.at(-1)]).toEqual([0, 2000]);
    expect(
      Math.max(...flips.map((value, point) => Math.abs(value - (point * 2000) / 39))),
    ).toBeLessThan(2000 / 39 / 2);
    expect(statsLines(statsOf(FLIPS)).join('\n')).toMatch(/flips +2000 +▁+▂+▃+▄+▅+▆+▇+█+/);
  });

  it('sets the observed rate beside the stated odds, and flags only a real disagreement', () => {
    const { runs, odds } = statsOf(FLIPS);
    expect(odds).toMatchObject([
      {
        label: 'heads',
        statedPercent: 50,
        draws: 2000,
        successes: runs[0].scores.coins - 10,
        isSuspect: false,
      },
    ]);
    const loaded = forged(FLIPS, (line) =>
      line.n % 8 === 1 ? { ...line, draws: [line.draws[0].with(4, 0)] } : line,
    );
    expect(statsLines(statsOf(loaded)).join('\n')).toMatch(/heads +50% +5\d\.\d% +2000 +DISAGREES/);
  });

  it('counts the dice that logs of one seed share only once', () => {
    expect(statsOf(FLIPS, FLIPS, record(purse, times(2010, 'flip'))).odds[0].draws).toBe(2010);
    expect(statsOf(FLIPS, record(purse, ['flip'], { seed: 'other' })).odds[0].draws).toBe(2001);
  });
});

it.each([
  [10, 0, 0.5, 2 / 1024],
  [10, 9, 0.5, 22 / 1024],
  [10, 5, 0.5, 1],
  [2, 2, 0.05, 2 * 0.0025],
  [1_000_000, 500_980, 0.5, 0.0501],
  [5, 1, 0, 0],
])(
  'the p-value of %i draws with %i successes at %f is %f',
  (draws, successes, chance, expected) => {
    expect(binomialPValue(draws, successes, chance)).toBeCloseTo(expected, 4);
  },
);
