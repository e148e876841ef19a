import { chmodSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { projectCredits } from '../packages/cli/src/credits.ts';
import { workspace } from './support/command.ts';
import { openRunelog } from './support/pty.ts';
import { playingIn } from './support/screens.ts';

const NEW_GAME = 'play designborne --seed 1 --log run.jsonl';

describe('on the board', () => {
  it('a click travels, strikes a neighbour, or lists what can be done', async () => {
    const game = playingIn(['@....a', '######', 'r#####']);
    await game.hover(/a$/);
    expect(game.screen()).toContain('Healing Vial');
    expect(game.commands()).toEqual([]);
    await game.click(/a$/, '@');
    expect(game.state().player.x).toBe(5);
    expect(game.screen()).toContain('What you can do here');
    await game.click('Take a Healing Vial');
    expect(game.commands().at(-1)).toBe('take vial');

    const fight = playingIn('@8');
    await fight.click(/8$/);
    expect(fight.commands()).toEqual(['attack east hands']);
  });

  it('a click beside a menu closes it, and plays nothing', async () => {
    const game = playingIn('@....a');
    await game.click('t travel', /a$/);
    expect(game.screen()).not.toContain('Travel to');
    expect(game.commands()).toEqual([]);
  });

  it('a click chooses among targets', async () => {
    const game = playingIn('8@t', { inventory: { hammer: 1 } });
    await game.press('m');
    await game.click(/(?<=@)t/);
    expect(game.commands()).toEqual(['slam east']);
  });
});

describe('in a real terminal', () => {
  it('no report of the mouse is taken for keys, in either encoding', async () => {
    const space = workspace();
    const terminal = openRunelog(space, NEW_GAME);
    await terminal.sees(/Turn +1/);
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('any');
    const [motion, release, wheel, legacyMotion] = ['<35;46;8M', '<0;4;6m', '<65;2;2M', 'MCl2'];
    await terminal.type(
      `\x1b[${motion}\x1b[${release}\x1b[${wheel}\x1b[${legacyMotion}.`,
      /Turn +2/,
    );
    await terminal.type('\x1b[<2;1;1M', 'Paused');
    await terminal.type(`\x1b\x1b[${motion}.`, /Turn +3/);
    expect(space.runelog('log run.jsonl --commands').stdout).toMatch(/^#.*\nwait\nwait\n$/);
  });

  it('settings take effect at once', async () => {
    const terminal = openRunelog(workspace(), '');
    const inkOfTitle = () => terminal.emulator.buffer.active.getLine(1).getCell(23).getFgColor();
    await terminal.sees('Settings');
    const before = inkOfTitle();
    await terminal.click('Settings', 'Brightness');
    await terminal.click('< 100%', '90%');
    await terminal.click('< 90%', '80%');
    await terminal.click('Mouse', '< off >');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
    await terminal.type('q', 'Play Designborne');
    expect([before, inkOfTitle()]).toEqual([227, 185]);
  });

  it('the credits open the links of the libraries used', async () => {
    const space = workspace();
    space.write('browser', '#!/bin/sh\necho "$1" > visited\n');
    chmodSync(space.path('browser'), 0o755);
    const terminal = openRunelog(space, '', { BROWSER: space.path('browser') });
    await terminal.click('Credits', /runelog +Version \d/);
    await terminal.click('commander', 'Your browser was asked');
    await vi.waitFor(
      () => expect(space.read('visited')).toBe('https://github.com/tj/commander.js\n'),
      10_000,
    );
  });
});

it('the credits name the people and pages that package.json lists', () => {
  const manifest = {
    name: 'game',
    version: '1.0.0',
    license: 'MIT',
    repository: { url: 'git+https://example.com/game.git' },
    author: 'The author <author@example.com> (https://example.com/author)',
    contributors: [{ name: 'A contributor' }],
  };
  expect(projectCredits(manifest)).toEqual([
    { name: 'game', role: 'Version 1.0.0, MIT licence', url: 'https://example.com/game' },
    { name: 'The author', role: 'Author', url: 'https://example.com/author' },
    { name: 'A contributor', role: 'Contributor', url: undefined },
  ]);
});
