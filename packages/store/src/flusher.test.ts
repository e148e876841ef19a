import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { purse, record, times } from '@runelog/core/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createBatchedRun, createRun } from './index.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  const spied = ['fdatasync', 'fdatasyncSync', 'fsyncSync', 'writeFileSync'];
  return { ...real, ...Object.fromEntries(spied.map((name) => [name, vi.fn(real[name])])) };
});

const failure = (code) => Object.assign(new Error(code), { code });
const text = () => fs.readFileSync(join(folder, 'run.jsonl'), 'utf8');

let folder = '';
let run = null;

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  folder = fs.mkdtempSync(join(tmpdir(), 'runelog-store-'));
  run = await createRun(join(folder, 'run.jsonl'), purse, { seed: 'test' });
  vi.clearAllMocks();
});

afterEach(() => {
  run.close();
  vi.useRealTimers();
  fs.rmSync(folder, { recursive: true });
});

describe('a step', () => {
  it.each([0, 100, 5000])('after %i ms is flushed within a second, unawaited', (pause) => {
    vi.advanceTimersByTime(pause);
    run.recording.play('flip');
    vi.advanceTimersByTime(999);
    expect(fs.fdatasync).toHaveBeenCalledOnce();
    expect(fs.fdatasync).toHaveBeenCalledAfter(fs.writeFileSync);
    expect(fs.fdatasyncSync).not.toHaveBeenCalled();
    expect(fs.fsyncSync).not.toHaveBeenCalled();
  });

  it('is flushed a few times a second in a loop that lets no timer fire', () => {
    let now = performance.now();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    for (let step = 0; step < 300; step += 1) {
      now += 10;
      run.recording.play('flip');
    }
    clock.mockRestore();
    expect(fs.fdatasync).toHaveBeenCalledTimes(12);
  });

  it('is on the disk once the run is closed', () => {
    run.recording.play('flip');
    run.close();
    const lastOf = ({ mock }) => mock.invocationCallOrder.at(-1);
    expect(lastOf(fs.fdatasyncSync)).toBeGreaterThan(lastOf(fs.writeFileSync));
  });
});

it('a flush that failed in the background is told at the next step', () => {
  fs.fdatasync.mockImplementationOnce((_descriptor, done) => done(failure('EIO')));
  run.recording.play('flip');
  vi.advanceTimersByTime(999);
  expect(() => run.recording.play('hoard')).toThrow('the disk reported a failure');
  expect(run.recording.n).toBe(1);
});

it('a write that fills the disk half way is undone, and can be tried again', () => {
  const before = text();
  fs.writeFileSync.mockImplementationOnce((descriptor, bytes) => {
    fs.writeSync(descriptor, bytes.subarray(0, 20));
    throw failure('ENOSPC');
  });
  expect(() => run.recording.play('flip')).toThrow('the disk is full. Free some space');
  expect(text()).toBe(before);
  run.recording.play('flip');
  run.close();
  expect(text()).toBe(record(purse, ['flip']));
});

it('a batched run writes its first 2 MiB step by step, and in the end the same log', async () => {
  const path = join(folder, 'batched.jsonl');
  const { recording, close } = await createBatchedRun(path, purse, { seed: 'test' });
  const commands = times(20_000, 'flip');
  for (const command of commands) {
    recording.play(command);
  }
  close();
  const stepsAtOnce = fs
    .readFileSync(path, 'utf8')
    .slice(0, 2 ** 21)
    .match(/^{"n"/gm).length;
  expect(fs.writeFileSync.mock.calls.length).toBeGreaterThanOrEqual(stepsAtOnce);
  expect(fs.writeFileSync.mock.calls.length).toBeLessThan(stepsAtOnce + 20);
  expect(fs.readFileSync(path, 'utf8')).toBe(record(purse, commands));
});
