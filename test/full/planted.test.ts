import { join } from 'node:path';
import { logOf } from '@runelog/core/testing';
import { verify } from '@runelog/inspector';
import { build } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { ROOT, workspace } from '../support/command.ts';

const TIMEOUT_MS = 600_000;

// Under node_modules, where the test runner leaves a module to Node.
const file = join(ROOT, 'node_modules/.cache/planted.mjs');
await build({
  input: join(ROOT, 'test/faulty/with-fuzzer.ts'),
  platform: 'node',
  output: { file },
});
const { fuzz, PLANTED } = await import(file);

describe('fuzzing with the default settings', { timeout: TIMEOUT_MS }, () => {
  it('reaches every event and both sides of every chance of the real rules, and finds nothing', () => {
    const { status, stdout } = workspace().runelog('fuzz designborne --json');
    const { gaps, finds, coverage } = JSON.parse(stdout);
    expect({ status, gaps, finds }).toEqual({
      status: 0,
      gaps: { events: [], chances: [] },
      finds: [],
    });
    expect([Object.keys(coverage.events).length, Object.keys(coverage.chances).length]).toEqual([
      39, 23,
    ]);
  });

  it.each(Object.entries(PLANTED))('finds that %s', async (name, { game, shows }) => {
    const isPlanted = ({ problem }) => problem.includes(shows);
    // Stopping at the find changes nothing before it: batches are reported in order.
    const stopper = new AbortController();
    const onProgress = ({ finds }) => finds.some(isPlanted) && stopper.abort();
    const { finds, runs } = await fuzz(game, { signal: stopper.signal, onProgress });
    expect(finds.map(({ problem }) => problem)).toContainEqual(expect.stringContaining(shows));
    const { log, commands } = finds.find(isPlanted);
    expect(verify(logOf(log), game).ok).toBe(false);
    console.log(`${name}: within ${runs} runs, shrunk to ${commands.length} commands`);
  });
});
