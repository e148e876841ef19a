import { describe, expect, it } from 'vitest';
import { FileError, foldTo, LogReader, memorySource, Playback, readHeader } from '../index.ts';
import { logOf, purse, record, recordsOf, times } from '../testing/index.ts';

const SHORT = record(purse, [
  'flip',
  'note é ඞ',
  'bet high 99',
  'hoard',
  'trip',
  'bet low 3',
  'flip',
]);
const LINES = SHORT.trimEnd().split('\n');
const LONG = record(purse, times(12_000, 'flip'));

const joined = (lines) => `${lines.join('\n')}\n`;

describe('a log as editors and Windows save it', () => {
  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a BOM', (text) => `\ufeff${text}`],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
    ['stray spaces', (text) => text.replaceAll('\n', ' \n\t')],
    ['no final newline', (text) => text.trimEnd()],
  ])('reads and seeks like a clean one with %s', (_name, save) => {
    expect(recordsOf(save(SHORT))).toEqual(recordsOf(SHORT));
    const playback = Playback.near(logOf(save(LONG)), purse, 9000);
    expect(playback.n).toBeGreaterThan(8500);
    expect(playback.advanceTo(9000).state).toEqual(foldTo(logOf(LONG), purse, 9000).state);
  });
});

describe('damage', () => {
  it.each([
    [
      'an altered line',
      LINES.with(5, LINES[5].replace('"gems":1', '"gems":7')),
      'line 6: it does not match its sum',
      1,
    ],
    ['a zeroed line', LINES.with(5, '\0'.repeat(40)), 'line 6: it is not a record', 1],
    ['a repeated step', LINES.toSpliced(3, 0, LINES[2]), 'line 4: it repeats step 1', 1],
    ['a missing step', LINES.toSpliced(7, 1), 'line 8: step 3 is missing before it', 2],
    ['a missing fault', LINES.toSpliced(6, 1), 'line 7: it does not match its sum', 2],
  ])('is named with its line and a way to keep the rest: %s', (_name, lines, problem, step) => {
    expect(() => recordsOf(joined(lines))).toThrow(
      `test.jsonl is damaged at ${problem}. Keep what precedes it with: runelog cut test.jsonl --to ${step} --out rescued.jsonl`,
    );
  });

  it('of any one byte is reported, or leaves the world as it was', () => {
    const bytes = Buffer.from(SHORT);
    const { state } = foldTo(logOf(SHORT), purse);
    let reported = 0;
    for (const [offset, byte] of bytes.entries()) {
      for (const changed of [byte ^ 1, 0, 0x0a]) {
        try {
          expect(foldTo(logOf(bytes.with(offset, changed)), purse).state).toEqual(state);
        } catch (error) {
          expect(error).toBeInstanceOf(FileError);
          reported += 1;
        }
      }
    }
    expect(reported).toBeGreaterThan(bytes.length * 2.9);
  });

  it('is not what a cut in the middle of a line is', () => {
    const reader = new LogReader(logOf(joined(LINES.slice(0, 5)) + LINES[5].slice(0, 30)));
    expect([...reader]).toHaveLength(4);
    expect(reader.torn).toBe(true);
  });
});

describe('a file that is no log of ours', () => {
  it.each([
    ['', 'is empty'],
    [' \r\n\n', 'is empty'],
    ['move north\n', 'is not a Runelog log'],
    ['{"name":"x"}\n', 'is not a Runelog log'],
    ['{"runelog":2,"anything":true}\n', 'needs log format 2'],
    [SHORT.replace('"seed":"test"', '"seed":"best"'), 'its header was altered'],
    [SHORT.replaceAll('\n', '\r'), 'with CR alone'],
    [SHORT.slice(0, 30), 'its header is cut short'],
    [Buffer.from(`\ufeff${SHORT}`, 'utf16le'), 'Save it as UTF-8'],
    [Buffer.alloc(33 * 1024 * 1024, 'x'), 'has a line of over'],
  ])('is told apart in case %#', (content, message) => {
    expect(() => logOf(content)).toThrow(message);
  });

  it('is refused when it is of another game', () => {
    expect(() => foldTo(logOf(SHORT), { ...purse, id: 'other' })).toThrow('is a log of purse');
  });
});

describe('seeking', () => {
  const log = logOf(LONG);

  it('gives what folding that prefix gives', () => {
    const checkpoints = recordsOf(LONG).filter(({ kind }) => kind === 'checkpoint');
    const around = checkpoints.flatMap(({ after }) => [after - 1, after, after + 1]);
    const prefix = new Playback(log, purse);
    for (const step of [0, 1, ...around].filter((n) => n <= 12_000).sort((a, b) => a - b)) {
      expect(foldTo(log, purse, step).state).toEqual(prefix.advanceTo(step).state);
    }
  });

  it('reads no more of a log that is eight times as long', () => {
    const bytesRead = (text, step) => {
      const source = memorySource('test.jsonl', text);
      let count = 0;
      const read = (offset, length) => {
        count += length;
        return source.read(offset, length);
      };
      foldTo(readHeader({ ...source, read }), purse, step);
      return count;
    };
    const longer = record(purse, times(96_000, 'flip'));
    // A seek reads more the further it is from a checkpoint, so these cover the gap between two.
    const mostRead = (text, from) =>
      Math.max(...[0, 1, 2, 3, 4, 5].map((hundreds) => bytesRead(text, from + 100 * hundreds)));
    expect(mostRead(longer, 90_000)).toBeLessThan(mostRead(LONG, 9000) * 1.5);
    expect(bytesRead(longer, Infinity)).toBeLessThan(longer.length / 20);
  });

  it('ignores checkpoints of another shape', () => {
    const reshaped = { ...purse, shape: 2, initial: () => ({ ...purse.initial(), added: true }) };
    expect(foldTo(log, reshaped).state).toMatchObject({ flips: 12_000, added: true });
  });

  it('never trusts a damaged checkpoint', () => {
    const damaged = LONG.replace('"flips":12000', '"flips":12001');
    expect(foldTo(logOf(damaged), purse, 12_000).state.flips).toBe(12_000);
    expect(() => foldTo(logOf(damaged), purse)).toThrow('does not match its sum');
  });

  it('says where the log ends when asked for a later step', () => {
    expect(() => foldTo(log, purse, 12_001)).toThrow('has no step 12001: it ends at step 12000');
  });
});
