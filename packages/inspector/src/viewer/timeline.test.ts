import { foldTo, memorySource, readHeader } from '@runelog/core';
import { logOf, purse, record, times } from '@runelog/core/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Timeline } from '../index.ts';
import { MarkIndex } from './marks.ts';
import { hasEvent, isFault, isNote, search } from './search.ts';

const flips = (count) => times(count, 'flip');
const TEXT = record(purse, [
  ...flips(3000),
  'note "fault":',
  'hoard',
  ...flips(3000),
  'trip',
  'trip',
  ...flips(999),
]);
const LOG = logOf(TEXT);

function found(...values) {
  const steps = search(LOG, ...values);
  let next = steps.next();
  while (!next.done) {
    next = steps.next();
  }
  return next.value;
}

describe('a timeline', () => {
  it('gives the folded prefix at any step, from either side and from any distance', () => {
    const timeline = new Timeline(LOG, purse);
    let step = 0;
    const move = fc.oneof(fc.integer({ min: -40, max: 70 }), fc.integer({ min: -7000, max: 7000 }));
    for (const distance of fc.sample(move, { seed: 1, numRuns: 150 })) {
      step = (step + distance + 7001) % 7001;
      const [{ record: line, states }] = timeline.load(step).takes;
      expect([line.n, states.at(-1)]).toEqual([step, foldTo(LOG, purse, step).state]);
    }
  });

  it('keeps faults and notes with the step that they follow, and out of the next world', () => {
    const timeline = new Timeline(LOG, purse);
    expect(timeline.load(3000).asides).toMatchObject([{ kind: 'note' }]);
    const { takes } = timeline.load(6001);
    const coins = takes.map(({ states }) => states.at(-1).coins);
    expect(coins).toEqual([coins[0], coins[0] + 1000, coins[0] + 1000]);
    expect(timeline.load(6002).takes[0].states[0].coins).toBe(coins[0]);
  });

  it('reads about as much to open and seek in 200,000 steps as in 2,000', () => {
    const bytesRead = (steps) => {
      const source = memorySource('test.jsonl', record(purse, flips(steps)));
      let count = 0;
      const read = (offset, length) => {
        const bytes = source.read(offset, length);
        count += bytes.length;
        return bytes;
      };
      const timeline = new Timeline(readHeader({ ...source, read }), purse);
      for (const share of [0.9, 0.1, 1, 0.5, 0.7, 0.3]) {
        timeline.load(steps * share);
      }
      return count;
    };
    expect(bytesRead(200_000)).toBeLessThan(bytesRead(2000) * 2);
  }, 60_000);

  it('steps back without folding from the checkpoint each time', () => {
    let folded = 0;
    const evolve = (state, event) => {
      folded += 1;
      purse.evolve(state, event);
    };
    const timeline = new Timeline(LOG, { ...purse, evolve });
    for (let step = 2000; step > 1900; step -= 1) {
      const [{ states }] = timeline.load(step).takes;
      expect(states.at(-1)).toEqual(foldTo(LOG, purse, step).state);
    }
    expect(folded / 100).toBeLessThan(150);
  });

  it('does not count a line that is still being written', () => {
    const text = record(purse, flips(3));
    expect(new Timeline(logOf(text.split('"draws"').slice(0, 4).join('"draws"')), purse).last).toBe(
      2,
    );
  });
});

describe('a search', () => {
  it.each([
    ['the next note', [0, 1, isNote], 3000],
    ['no note after the last', [3000, 1, isNote], undefined],
    ['the previous note', [7000, -1, isNote], 3000],
    ['a fault, and not a note that looks like one', [0, 1, isFault], 6001],
    ['no fault before the first', [6001, -1, isFault], undefined],
    ['an event, in any letter case', [5000, -1, hasEvent('POLISHED')], 3001],
    ['no event for a pattern', [0, 1, hasEvent('pol.*')], undefined],
    ['the very next step', [4000, 1, hasEvent('flipped')], 4001],
    ['nothing past its limit', [0, 1, isNote, 2999], undefined],
  ])('finds %s', (_name, values, step) => {
    expect(found(...values)).toBe(step);
  });
});

it('marks stay few however many notes there are, and a fault is never merged away', () => {
  const commands = [...times(2500, ['flip', 'note hm']).flat(), 'trip', 'note hm'];
  const index = new MarkIndex(logOf(record(purse, commands)));
  while (!index.isComplete) {
    index.scanMore();
  }
  expect(index.marks.length).toBeLessThanOrEqual(1024);
  expect(index.marks.at(-1)).toMatchObject({ step: 2500, glyph: '!' });
});
