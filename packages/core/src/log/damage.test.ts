import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashText } from '../hash.ts';
import { LIMITS, LogReader, memorySource, RunelogError, readHeader, tell } from '../index.ts';
import { byteChanges, fateOf, WAYS_TO_OPEN } from '../testing/byte-changes.ts';
import { forged, logOf, purse, record, recordsOf, taped, times } from '../testing/index.ts';
import { findCheckpoint } from './seek.ts';

const TEXT = record(purse, ['flip', 'note é', 'bet high 99', 'trip', 'hoard']);
const LINES = TEXT.trimEnd().split('\n');
/** As a kill leaves it: the last line is a step, with no checkpoint after it. */
const KILLED = `${LINES.slice(0, -1).join('\n')}\n`;

const withEvents = (events) =>
  forged(KILLED, (line) => (line.n === 2 ? { ...line, events } : undefined));

describe('the end of a log', () => {
  it.each(Object.entries(WAYS_TO_OPEN))('loses no step to one changed byte in %s', (_way, open) => {
    const clean = Buffer.from(KILLED);
    const world = open(clean);
    const from = clean.lastIndexOf('\n', -2);
    const fates = [...byteChanges(clean, Buffer.from('\0\n"'), from)].map(({ bytes }) =>
      fateOf(open, bytes, world),
    );
    expect(new Set(fates)).toEqual(new Set(['reported', 'harmless']));
  });

  it('is torn wherever a line is cut, whatever its events hold', () => {
    const property = fc.property(fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), (value) => {
      const bytes = Buffer.from(withEvents([{ type: 'odd', value, sum: 1 }]));
      const start = bytes.lastIndexOf('\n', -2) + 1;
      for (let length = start + 1; length < bytes.length - 1; length += 1) {
        const reader = new LogReader(logOf(bytes.subarray(0, length)));
        expect([[...reader].length, reader.torn]).toEqual([5, true]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 15, examples: [[[true, false, null, -1.5e-9, '\0']]] });
  });
});

describe('a fuzzed log gives a world or an error of one line', () => {
  const ways = [...Object.values(WAYS_TO_OPEN), (bytes) => [...tell(logOf(bytes), purse)]];

  function holdsFor(logs) {
    const property = fc.property(logs, (content) => {
      for (const open of ways) {
        try {
          open(Buffer.from(content));
        } catch (error) {
          expect(error).toBeInstanceOf(RunelogError);
          expect(error.message).toMatch(/^test\.jsonl.*$/);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  }

  function sealed(fields, chain) {
    const body = JSON.stringify(fields).slice(0, -1);
    return `${body},"sum":${hashText(body, chain)}}\n`;
  }

  it('from any bytes, alone or after a whole log', () => {
    const parts = fc.tuple(fc.constantFrom('', '{"runelog":', KILLED), fc.uint8Array());
    holdsFor(parts.map(([start, rest]) => Buffer.concat([Buffer.from(start), rest])));
  });

  it('from lines that are shuffled, dropped or spliced', () => {
    const lines = fc.shuffledSubarray(LINES.slice(1)).map((some) => [LINES[0], ...some].join('\n'));
    const splice = fc.tuple(fc.nat(TEXT.length), fc.nat(TEXT.length), fc.string());
    const spliced = splice.map(([end, start, put]) => TEXT.slice(0, end) + put + TEXT.slice(start));
    holdsFor(fc.oneof(lines, spliced));
  });

  it('from a line with a true sum and a wrong shape', () => {
    const names = [...new Set(LINES.flatMap((line) => Object.keys(JSON.parse(line))))];
    const type = fc.constantFrom('gained', 'hoarded', 'polished');
    const event = fc.record({ type, amount: fc.jsonValue(), chest: fc.jsonValue() });
    const value = fc.oneof(
      fc.constantFrom(undefined, null, -1, 0, 1, 2 ** 53, { toString: 1 }),
      fc.array(event),
      fc.jsonValue(),
    );
    const changes = fc.dictionary(fc.constantFrom(...names, 'origin', 'kind'), value, {
      maxKeys: 2,
    });
    const logs = fc.tuple(fc.nat(LINES.length - 1), changes).map(([index, changed]) => {
      const before = `${LINES.slice(0, index).join('\n')}\n`;
      const reader = index > 0 ? new LogReader(logOf(before)) : undefined;
      Array.from(reader ?? []);
      const { sum, ...fields } = JSON.parse(LINES[index]);
      return before + sealed({ ...fields, ...changed }, reader?.position.chain ?? 0);
    });
    holdsFor(logs);
  });
});

describe('a limit', () => {
  const nested = (levels) =>
    levels === 1 ? { type: 'odd' } : { ...nested(1), in: nested(levels - 1) };
  const flips = (count) => times(count, { type: 'flipped' });

  it.each([
    ['nested more than 64 levels deep', [nested(64)], [nested(65)]],
    ['more than 20000 events', flips(20_000), flips(20_001)],
  ])('holds for a line that is read: %s', (problem, within, past) => {
    expect(recordsOf(withEvents(within)).at(-1).events).toEqual(within);
    expect(() => recordsOf(withEvents(past))).toThrow(new RegExp(`line 7: it \\w+ ${problem}`));
  });

  it('costs a world that outgrows a line its checkpoints, and no step', () => {
    const initial = () => ({ ...purse.initial(), land: 'x'.repeat(LIMITS.lineBytes) });
    const tape = taped({ ...purse, initial });
    for (const command of times(300, 'flip')) {
      tape.recording.play(command);
    }
    tape.recording.finish();
    expect(recordsOf(tape.text).map(({ kind }) => kind)).toEqual(times(301, 'step'));
  });
});

it('seeking backwards over a long line reads it only a few times', () => {
  const source = memorySource('test.jsonl', record(purse, [`note ${'x'.repeat(2 ** 20)}`]));
  let count = 0;
  const read = (offset, length) => {
    const bytes = source.read(offset, length);
    count += bytes.length;
    return bytes;
  };
  expect(findCheckpoint(readHeader({ ...source, read }), Infinity, 1, 0)).toBeUndefined();
  expect(count).toBeLessThan(source.size * 5);
});
