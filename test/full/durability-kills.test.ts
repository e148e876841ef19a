import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { foldTo, Playback } from '@runelog/core';
import { purse } from '@runelog/core/testing';
import { withLog } from '@runelog/store';
import { expect, it } from 'vitest';
import { BIN, PURSE, workspace } from '../support/command.ts';

const KILLS = 500;
const PLAY = ['play', '--rules', PURSE, '--seed', 'kills', '--log', 'run.jsonl'];
const ENDLESS = 'flip\nbet high 0\nflip\nnote ඞ\n'.repeat(2000);

/** Resumes the log in line mode, and gives the worlds that were shown before the kill. */
async function playUntilKilled(space, moment) {
  const child = spawn(process.execPath, [BIN, ...PLAY], { cwd: space.folder, env: space.env });
  const closed = once(child, 'close');
  let output = '';
  child.stdout.on('data', (data) => {
    output += data;
  });
  child.stdin.on('error', (error) => expect(error.code).toMatch(/EPIPE|ECONNRESET/));
  child.stdin.write(ENDLESS);
  await Promise.race([moment(child), closed]);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return [...output.matchAll(/^coins: (\d+), flips: (\d+),/gm)].map(([, coins, flips]) => ({
    coins: Number(coins),
    flips: Number(flips),
  }));
}

it(`${KILLS} kills of a writer lose no step that was shown`, async () => {
  const space = workspace();
  const opened = (work) => withLog(space.path('run.jsonl'), work);
  const shown = [];
  let startMs = 0;
  const inPlay = async (child) => {
    const began = performance.now();
    await once(child.stdout, 'data');
    startMs = performance.now() - began;
    await sleep(Math.random() * 25);
  };
  const inResuming = () => sleep(startMs * (0.6 + Math.random() * 0.4));

  for (let kill = 0; kill < KILLS; kill += 1) {
    shown.push(...(await playUntilKilled(space, kill % 5 === 4 ? inResuming : inPlay)));
    const saved = await opened((log) => foldTo(log, purse).n);
    expect(saved).toBeGreaterThanOrEqual(shown.at(-1).flips);
  }

  await opened((log) => {
    const playback = new Playback(log, purse);
    for (const world of shown) {
      expect(playback.advanceTo(world.flips).state).toMatchObject(world);
    }
  });
  expect(shown.at(-1).flips).toBeGreaterThan(KILLS);
  expect(space.runelog(PLAY, 'leave\n').status).toBe(0);
  expect(space.runelog(['verify', '--strict', '--rules', PURSE, 'run.jsonl'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('ok (won'),
  });
}, 600_000);
