import { botCommands, createBot, formatCommand, Simulation } from '@runelog/core';
import { DEFAULT_SETTINGS } from '@runelog/player';
import { Pen, redraw } from '@runelog/player/terminal';
import { meowKnight } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { hallOf, roomOf } from '../packages/rules/src/meow-knight/testing/given.ts';
import { workspace } from './support/command.ts';
import { KEYS, openRunelog } from './support/pty.ts';
import { playing } from './support/screens.ts';

const playingFrom = (state, settings) =>
  playing(meowKnight, { from: { state, n: 0, key: 0 } }, undefined, settings);

const KEY_OF = { left: 'a', right: 'd', jump: 'z', attack: 'x', roll: 'c', skill1: 'v', down: 's' };

it('a boss is beaten by keys going down and up, and the log holds what they held', async () => {
  const options = { start: 'slime-knight' };
  const simulation = new Simulation(meowKnight, { seed: '1' });
  const game = playing(meowKnight, { seed: '1', options });
  const expected = [];
  simulation.start(options);
  await game.app.press('s', true);
  game.app.release('s');
  await game.tick();
  simulation.play(['tick', 'down']);
  for (const command of botCommands(simulation, createBot(meowKnight, 'hero', '1'))) {
    simulation.play(command);
    expected.push(formatCommand(command));
    for (const [button, key] of Object.entries(KEY_OF)) {
      await (command.includes(button) ? game.app.press(key, true) : game.app.release(key));
    }
    await game.tick();
  }
  expect(game.commands().slice(1)).toEqual(expected);
  expect(game.state().phase).toBe('won');
});

describe('where keys report no release', () => {
  it('a run is let go at each new lesson, but not over the spikes', async () => {
    const start = new Simulation(meowKnight, { seed: '1' });
    start.start({});
    const runFrom = async (column, changes, ...keys) => {
      const knight = { ...start.state.knight, x: column * 32 };
      const game = playingFrom({ ...start.state, knight, ...changes });
      await game.press('right', ...keys);
      await game.tick(40);
      return [Math.floor(game.state().knight.x / 32), game.state().knight.hp];
    };
    const sleeping = start.state.foes.map((foe) => ({ ...foe, until: 1000 }));
    expect(await runFrom(2, {})).toEqual([4, 100]);
    expect(await runFrom(9, { foes: sleeping })).toEqual([12, 100]);
    expect(await runFrom(20, { foes: sleeping })).toEqual([22, 100]);
    expect(await runFrom(23, { foes: [] }, 'space')).toEqual([28, 100]);
  });

  it('the tutorial is finished with taps, and the knight stops in the hall', async () => {
    const game = playing(meowKnight, { seed: '1' });
    const until = async (isDone, ...keys) => {
      for (let ticks = 0; ticks < 600 && !isDone(game.state()); ticks += 15) {
        await game.press(...keys);
        await game.tick(15);
      }
    };
    await until(({ room }) => room.isOpen, 'right', 'space');
    await game.press('left');
    await game.tick(6);
    await until(({ phase, knight }) => phase === 'hall' || knight.y > 500, 'down');
    await until(({ phase }) => phase === 'hall', 'right');
    expect(game.screen()).toContain('Entrance fee');
    await game.press('e');
    expect([game.state().floor, game.app.tickMs]).toEqual([1, undefined]);
  });
});

describe('the hall', () => {
  it('asks before a purchase, and a No leaves the log as it was', async () => {
    const game = playingFrom(hallOf({ gold: 100 }));
    await game.click('Shop]', 'Vigour 0/5');
    expect(game.screen()).toContain('Buy Vigour for 30 of your 100 gold?');
    await game.click(/\) No/);
    expect(game.commands()).toEqual([]);
    await game.click('Vigour 0/5', /\) Yes/);
    expect(game.screen()).toContain('you have 70 gold');
  });
});

describe('the cards', () => {
  const atCards = () => {
    const room = roomOf('....\n....\n.@..\n####', { floor: 4 });
    return playingFrom({ ...room, phase: 'cards', cards: ['ward', 'fury', 'spring'] });
  };

  it('take no key of a fight, and are chosen by arrows and Enter, or by a click', async () => {
    const [byKey, byMouse] = [atCards(), atCards()];
    await byKey.press('space', 'x', 'z', 'c', 'right', 'enter');
    await byMouse.click('Spring');
    expect([byKey.commands(), byMouse.commands()]).toEqual([['pick 2'], ['pick 3']]);
  });
});

describe('the screen', () => {
  it('names the keys that the player chose', () => {
    const settings = { keys: { 'meow-knight': { left: ['h'] } } };
    expect(playing(meowKnight, { seed: '1' }, undefined, settings).screen()).toContain(
      'Run with h and Right.',
    );
  });

  it('is half blocks or ASCII alone, and a tick sends a small part of it', async () => {
    const game = playing(meowKnight, { seed: '1' });
    const pen = new Pen(8, DEFAULT_SETTINGS);
    expect(game.screen()).toContain('▀');
    expect(game.frame(undefined, true).toText()).toMatch(/^[ -~\n]+$/);
    await game.press('right');
    await game.tick(3);
    const before = game.frame();
    await game.tick(2);
    const [change, whole] = [before, undefined].map((old) => redraw(game.frame(), old, pen).length);
    expect(change).toBeLessThan(whole / 5);
  });
});

it('is played in a terminal, resumes where it was, and its log verifies', async () => {
  const space = workspace();
  const first = openRunelog(space, 'play meow-knight --seed 1 --log run.jsonl');
  await first.sees('Time stands still');
  await first.type(KEYS.right, /Jump/);
  await first.type('t', 'Entrance fee');
  await first.type('e', 'F1');
  await first.type('qq');
  await first.exited;
  await openRunelog(space, 'play --log run.jsonl').sees(/F1[\s\S]*Time stands still/);
  expect(space.runelog('verify run.jsonl')).toMatchObject({ status: 0, stderr: '' });
});
