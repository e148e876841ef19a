// Times the full-screen interfaces on one log, from a key to the bytes for the terminal.
// It runs in a process of its own, so that its memory is that of one log. Prints JSON.
import { botDice } from '@runelog/core';
import { Viewer } from '@runelog/inspector';
import { Lobby } from '@runelog/player';
import { designborne } from '@runelog/rules';
import { withLog } from '@runelog/store';
import { app, fileHost, keyToFrame, medianOf, settle } from './bench-screen.ts';
import { milliseconds } from './measure.ts';

const [path = '', steps] = process.argv.slice(2);

const dice = botDice('bench');
const viewer = await withLog(path, async (log) => {
  app.open(new Viewer(app, log, designborne, { playOnFrom: async () => {} }));
  await settle();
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

const host = await fileHost();
new Lobby(app, host).play(await host.resume(path));
const turn = await medianOf(() => milliseconds(() => keyToFrame('.')));
app.closeAll();
console.log(JSON.stringify({ ...viewer, turn }));
