import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { workspace } from './support/command.ts';
import { openRunelog } from './support/pty.ts';

const space = workspace();
const sumOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

// Blank lines of spaces and tabs at random make a log long, even gzipped, and leave it whole.
const noise = createHash('shake256', { outputLength: 4_000_000 }).update('blank').digest();
const blanks = noise.map((byte, index) => (index % 500 === 499 ? 10 : [9, 32][byte % 2]));
space.runelog('run designborne --seed 1 --bot random --steps 5 --log short.jsonl');
const log = Buffer.concat([readFileSync(space.path('short.jsonl')), blanks]);
space.write('long.jsonl.gz', gzipSync(log, { level: 1 }));

it.each([
  ['report long.jsonl.gz --out report', 'report/report.html'],
  ['replay long.jsonl.gz --html page.html', 'page.html'],
])('a page holds all of a log of many chunks: %s', (words, page) => {
  expect(space.runelog(words).status).toBe(0);
  const [, packed] = /"packed":"([^"]*)"/.exec(space.read(page));
  expect(packed.length).toBeGreaterThan(512 * 1024);
  expect(sumOf(gunzipSync(Buffer.from(atob(packed), 'latin1')))).toBe(sumOf(log));
});

describe('unpacking that takes over a second', () => {
  // A clock that gains a quarter of a second whenever it is read.
  space.write('slow.cjs', 'let ms = 0; performance.now = () => (ms += 250);');
  const env = { NODE_OPTIONS: '--require ./slow.cjs' };

  it.each(['state long.jsonl.gz', 'verify long.jsonl.gz', 'diff short.jsonl long.jsonl.gz'])(
    'shows its progress, and then clears it: %s',
    async (words) => {
      const terminal = openRunelog(space, words, env);
      expect(await terminal.exited).toBe(0);
      expect(terminal.output).toMatch(/Unpacking: [1-9]\d% of long.jsonl.gz\r/);
      expect(terminal.output.split('Unpacking').at(-1).split('\r')[1]).toMatch(/^.\[K/);
    },
  );
});
