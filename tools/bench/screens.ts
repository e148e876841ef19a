// Times the full-screen interfaces on one log, from a key to the bytes for the terminal.
// It runs in a process of its own, so that its memory is that of one log. Prints JSON.
import { botDice } from '@runelog/core';
import { Viewer } from '@runelog/inspector';
import { App, openRun } from '@runelog/player';
import { type Frame, paint, redraw } from '@runelog/player/terminal';
import { designborne } from '@runelog/rules';
import { resumeRun, withLog } from '@runelog/store';
import { median, milliseconds } from './measure.ts';

const ROUNDS = 400;
const [path = '', steps] = process.argv.slice(2);
const app = new App();
let shown: Frame | undefined;

async function keyToFrame(key: string): Promise<void> {
  await app.press(key);
  const frame = paint((size) => app.display(size), { columns: 80, rows: 24 });
  redraw(frame, shown, 8);
  shown = frame;
}

async function medianOf(round: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS) {
    times.push(await round());
  }
  return median(times);
}

const dice = botDice('bench');
const viewer = await withLog(path, async (log) => {
  app.open(new Viewer(app, log, designborne, { playOnFrom: async () => {} }));
  while (app.tickMs !== undefined) {
    await app.tick();
  }
  const seek = await medianOf(async () => {
    for (const key of `g${dice.roll(Number(steps))}`) {
      await app.press(key);
    }
    return milliseconds(() => keyToFrame('enter'));
  });
  await app.press('end');
  const stepBack = await medianOf(() => milliseconds(() => keyToFrame('left')));
  return { seek, stepBack, megabytes: process.resourceUsage().maxRSS / 1024 };
});

const run = await resumeRun(path, { gameOf: () => designborne, mode: 'frozen' });
const unused = (): never => {
  throw new Error('The benchmark only waits');
};
const seenHints = { has: () => true, add: unused };
openRun(app, { games: [], saves: unused, newRun: unused, report: unused, seenHints }, run);
const turn = await medianOf(() => milliseconds(() => keyToFrame('.')));
run.close();
console.log(JSON.stringify({ ...viewer, turn }));
