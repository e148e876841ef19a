import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { logOf, record, times } from '@runelog/core/testing';
import { Viewer } from '@runelog/inspector';
import { App } from '@runelog/player';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { workspace } from './support/command.ts';
import drip from './support/drip.js';
import { home } from './support/lobby.ts';
import { openRunelog } from './support/pty.ts';
import { driving, playing } from './support/screens.ts';

const DRIP = fileURLToPath(new URL('./support/drip.js', import.meta.url));
const DEEP = { options: { depth: '9999' } };

afterEach(() => vi.restoreAllMocks());

/** Time as a front end keeps it, on a clock that moves only here. */
function timed(app) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  /** Runs for so long, with each frame taking `frameMs(index)`. Returns when each tick began. */
  return async (ms, frameMs = () => 0) => {
    const [end, starts] = [now + ms, []];
    while (app.tickMs !== undefined && now + app.tickMs <= end) {
      now += app.tickMs;
      starts.push(now);
      await app.tick();
      now += frameMs(starts.length);
    }
    now = Math.max(now, end);
    return starts;
  };
}

describe('the clock of a game', () => {
  it('opens paused, logs each tick, and adds nothing in a pause or a menu', async () => {
    const game = playing(drip, DEEP);
    const run = timed(game.app);
    await run(1000);
    expect(game.commands()).toEqual([]);
    await game.click('Play]');
    await run(1000);
    expect(game.commands()).toEqual(times(10, 'tick'));
    const { text } = game.tape;
    for (const key of ['space', 'q', '?']) {
      await game.press(key);
      await run(5000);
      await game.press(key === 'space' ? key : 'escape');
    }
    expect(game.tape.text).toBe(text);
  });

  it('keeps its rate whatever frames cost and keys are pressed, and fast-forwards', async () => {
    const game = playing(drip, DEEP);
    const run = timed(game.app);
    await game.press('space');
    for (let presses = 0; presses < 200; presses += 1) {
      await run(50, () => 30);
      await game.press('z');
    }
    expect(game.state().drops).toBeGreaterThanOrEqual(100);
    expect(await run(10_000, () => 70)).toHaveLength(100);
    await game.press('f', 'f', 'space', 'space');
    expect(await run(1000)).toHaveLength(40);
  });

  it('never makes up for a slow frame, and gives the same log as an even run', async () => {
    const game = playing(drip, DEEP);
    const run = timed(game.app);
    await game.press('space');
    const starts = await run(60_000, (index) => [0, 130, 0, 0, 7000, 0, 149][index % 7]);
    const gaps = starts.slice(1).map((start, index) => start - starts[index]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(50);
    expect(record(drip, times(starts.length, 'tick'), DEEP)).toContain(game.tape.text);
  });

  it('takes commands in a pause, and stops on a fault', async () => {
    const game = playing(drip, DEEP);
    const run = timed(game.app);
    await game.press(':', ...'crack', 'enter', 'space');
    await run(1000);
    expect(game.screen()).toContain('A FAULT');
    await game.press('enter');
    await run(1000);
    expect([game.commands(), game.screen().includes('Play]')]).toEqual([['crack', 'tick'], true]);
  });

  it('gives the sounds that events name to the front end', async () => {
    const game = playing(drip, DEEP);
    await game.press('space');
    await game.tick(2);
    expect(game.sounds).toEqual(['squelch', 'squelch']);
  });

  it.each([true, false])('a terminal rings its bell for a buzz if sound is %s', async (sound) => {
    const space = workspace();
    mkdirSync(space.path('home'));
    space.write('home/settings.json', JSON.stringify({ sound }));
    const terminal = openRunelog(space, 'play lane-defence --seed 1');
    await terminal.sees('Build Gun');
    await terminal.type('8\r', 'That costs 500');
    expect(terminal.output.includes('\x07')).toBe(sound);
  });

  it('is paused when a stopped process goes on', async () => {
    const space = workspace();
    const words = ['play', '--rules', DRIP, '--option', 'depth=9999', '--log', 'run.jsonl'];
    const terminal = openRunelog(space, words);
    await terminal.sees('Play]');
    await terminal.type(' ', /drops +[3-9]/);
    terminal.child.kill('SIGSTOP');
    terminal.child.kill('SIGCONT');
    await terminal.sees('Play]');
    await terminal.type('qq');
    await terminal.exited;
    expect(space.runelog(['verify', 'run.jsonl', '--rules', DRIP]).status).toBe(0);
  });
});

describe('its log', () => {
  const commands = [...times(5, 'tick'), ...times(3, 'plug'), ...times(300, 'tick')];
  const text = record(drip, commands, DEEP);

  it('plays in real time, slower and faster, and steps by tick', async () => {
    const viewer = driving(new App());
    const run = timed(viewer.app);
    viewer.app.open(new Viewer(viewer.app, logOf(text), drip, {}));
    const dropsAfter = async (keys, ms) => {
      for (const key of keys) {
        await viewer.app.press(key);
      }
      await run(ms);
      return Number(/^drops +(\d+)/m.exec(viewer.screen())[1]);
    };
    expect(await dropsAfter(['space'], 1000)).toBe(10);
    expect(viewer.screen()).toContain('playing 1x');
    expect(await dropsAfter(['space', '-', 'space'], 1000)).toBe(15);
    expect(await dropsAfter(['space', '+', '+', '+', 'space'], 1000)).toBe(55);
    expect(await dropsAfter(['right'], 1000)).toBe(56);
  });

  it('is told without the ticks that have nothing to tell', () => {
    const space = workspace();
    space.write('run.jsonl', text);
    const ticksIn = (words) =>
      space.runelog([...words.split(' '), 'run.jsonl', '--rules', DRIP]).stdout.match(/\btick\b/g);
    expect(ticksIn('replay')).toHaveLength(30);
    expect(ticksIn('log')).toHaveLength(30);
    expect(ticksIn('log --from 2 --to 2')).toHaveLength(1);
    for (const flag of ['--all', '--commands', '--json', '--type dripped']) {
      expect(ticksIn(`log ${flag}`)).toHaveLength(305);
    }
  });
});

it('in line mode, time passes only on request', () => {
  const space = workspace();
  const words = ['play', '--rules', DRIP, '--log', 'run.jsonl'];
  const { stdout } = space.runelog(words, 'plug\nwait\nWait 1\ntick\nwait 60\n');
  expect(stdout).toMatch(/drops: 0[\s\S]*10 drops\.\ndrops: 10[\s\S]*drops: 20[\s\S]*YOU WON/);
});

it('a value that needs a win is locked until a save has won it', async () => {
  const folder = home();
  folder.write('saves/drip/unfinished.jsonl', record(drip, times(24, 'tick')));
  const lobby = await folder.open(DRIP);
  await lobby.press('1', 'n', 'down', 'right', 'enter');
  expect(lobby.screen()).toMatch(/Deep \(locked\)[\s\S]*Win Shallow to unlock Deep/);
  await lobby.press('escape', 'down', 'enter', 'r', 'space');
  await lobby.tick(1);
  await lobby.click('New game]', 'Start]');
  expect(lobby.screen()).toMatch(/depth +9999/);
});
