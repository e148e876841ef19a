import { lstatSync, symlinkSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '@runelog/player';
import { describe, expect, it } from 'vitest';
import { home } from './support/lobby.ts';
import { playingIn } from './support/screens.ts';

const FILE = 'settings.json';
const ROOM = ['...', '.@.', '...'];

async function opened(text) {
  const folder = home();
  folder.write(FILE, text);
  return { folder, ...(await folder.open()) };
}

describe('settings', () => {
  it('are changed by key and by mouse, and are there at the next start', async () => {
    const folder = home();
    const lobby = await folder.open();
    await lobby.press('s', 'right', 'down', 'left', 'left');
    await lobby.click('< normal', 'Sound', 'Mouse');
    expect((await folder.open()).host.settings.current).toEqual({
      ...DEFAULT_SETTINGS,
      palette: 'colour-blind',
      brightness: 80,
      animation: 'slow',
      sound: false,
      mouse: false,
    });
  });

  it('write no file until one is changed', async () => {
    const folder = home();
    await (await folder.open()).press('s', 'down', 'escape');
    expect(folder.list('.')).toEqual([]);
  });

  it("keep the file's comments and spelling, and another player's change", async () => {
    const { folder, press } = await opened('{}');
    folder.write(
      FILE,
      '// mine\r\n{\r\n  "Palette": "standard", // plain\r\n  "sound": false\r\n}',
    );
    await press('s', 'left');
    expect(folder.read(FILE)).toMatch(
      /^\/\/ mine\r\n\{\r\n {2}"Palette": "high-contrast", \/\/ plain\r\n {2}"sound": false\r\n\}/,
    );
  });

  it('are written through a link', async () => {
    const folder = home();
    folder.write('dotfiles/runelog.json', '{}');
    symlinkSync(folder.path('dotfiles/runelog.json'), folder.path(FILE));
    await (await folder.open()).press('s', 'right');
    expect(lstatSync(folder.path(FILE)).isSymbolicLink()).toBe(true);
    expect(folder.read('dotfiles/runelog.json')).toContain('colour-blind');
  });

  it.each([
    '\ufeff{"palette":"colour-blind","sound":false,"brightness":70}',
    '\r\n{\r\n\r\n  "palette" : " Colour-Blind ",\r\n  "SOUND": "Off",\r\n"brightness": "70%",\r\n}\r\n',
    '{ /* mine */ "palette": "color blind", "sound": "false", "brightness": 70.0 } // end',
  ])('are read as people type them, in case %#', async (text) => {
    const { host } = await opened(text);
    expect(host.settings.problem).toBeUndefined();
    expect(host.settings.current).toEqual({
      ...DEFAULT_SETTINGS,
      palette: 'colour-blind',
      sound: false,
      brightness: 70,
    });
  });

  it.each(['', ' \n', '// nothing yet'])('start from the empty file %j', async (text) => {
    const { folder, press } = await opened(text);
    await press('s', 'right');
    expect((await folder.open()).host.settings.current.palette).toBe('colour-blind');
  });
});

describe('a broken settings file', () => {
  const keys = (changes) => `{"keys": {"designborne": {\n${changes}}}}`;

  it.each([
    ['{\n"sound": true\n"mouse": true}', 'line 3: this is not JSON'],
    [
      '{\n\n"palette": "sepia"}',
      'line 3: "palette" must be standard, colour-blind or high-contrast',
    ],
    ['{"brightness": 900}', '"brightness" must be a number from 50 to 150, not 900'],
    ['{"sound": [true]}', '"sound" must be true or false'],
    ['{"palete": "standard"}', 'cannot have "palete", only palette,'],
    ['{"sound": true,\n"Sound": false}', 'line 2: "sound" is given twice'],
    ['{"tracker": "file:///etc/passwd"}', '"tracker" must be an address'],
    ['[]', 'line 1: the file must be an object'],
    [keys('"tkae": "G"'), 'line 2: "keys.designborne" cannot have "tkae"'],
    [keys('"take": "Ctrl+C"'), '"keys.designborne.take" cannot have the key "Ctrl+C"'],
    [keys('"take": "G",\n"look": ["G"]'), 'line 3: "keys.designborne.look" cannot have "G", which'],
    ['['.repeat(100_000), 'settings.json'],
    [' '.repeat(2 ** 20 + 1), 'is over the limit'],
  ])('is named by line or key, and never overwritten, in case %#', async (text, problem) => {
    const { folder, host, press, screen } = await opened(text);
    expect(host.settings.problem).toContain(problem);
    expect(screen()).toContain('The file is left as it is');
    await press('enter', 's', 'right');
    expect(screen()).toMatch(/Not saved[\s\S]*< colour-blind >/);
    expect(folder.read(FILE)).toBe(text);
  });

  it('still gives what is right in it', async () => {
    const { host } = await opened('{"sound": "loud", "palette": "high-contrast"}');
    expect(host.settings.current).toEqual({ ...DEFAULT_SETTINGS, palette: 'high-contrast' });
  });

  it('is not overwritten if it breaks while the game is open', async () => {
    const { folder, press } = await opened('{}');
    folder.write(FILE, '{"sound":');
    await press('s', 'right');
    expect(folder.read(FILE)).toBe('{"sound":');
  });
});

describe('rebinding', () => {
  const rebound = (changes) => playingIn(ROOM, {}, { keys: { designborne: changes } });

  it('moves an action to a free key, in play, in the key bar and in the file', async () => {
    const folder = home();
    const lobby = await folder.open();
    await lobby.press('1', 'n', 'enter', 'q', 'o');
    await lobby.click('Keys for Designborne', 'Inventory');
    await lobby.press('f3', 'escape', 'escape', 'escape', 'i');
    expect(lobby.screen()).toContain('F3 items');
    expect(lobby.screen()).not.toContain('You carry nothing');
    await lobby.press('f3');
    expect(lobby.screen()).toContain('You carry nothing');
    expect(JSON.parse(folder.read(FILE))).toEqual({ keys: { designborne: { inventory: ['f3'] } } });
  });

  it('catches a conflict, swaps only after a yes, and can put all back', async () => {
    const folder = home();
    const lobby = await folder.open();
    await lobby.click('Settings', 'Keys for Designborne', 'Inventory');
    await lobby.press('k');
    expect(lobby.screen()).toContain('k is the key for "Move north"');
    await lobby.press('enter');
    expect(folder.list('.')).toEqual([]);
    await lobby.press('enter', 'k', 'Y');
    expect(JSON.parse(folder.read(FILE)).keys.designborne).toEqual({
      inventory: ['k'],
      'move-north': ['i', '8', 'up'],
    });
    await lobby.press('R', 'Y');
    expect(JSON.parse(folder.read(FILE)).keys).toEqual({});
  });

  it('steers the player and the cursor, and shows in the help', async () => {
    const game = rebound({ 'move-north': 'w', 'move-east': ['e', 'Right'] });
    await game.press('k', 'w', 'x', 'e', 'enter', '?');
    expect(game.commands()).toEqual(['move north', 'move east']);
    expect(game.screen()).toMatch(/north w +northeast u[\s\S]*east e Right/);
  });

  it("lets the player's key win over a default, and says which action is left without", async () => {
    const game = rebound({ wait: 'i' });
    expect(game.screen()).toContain('"Inventory" has no key left');
    await game.press('i');
    expect(game.commands()).toEqual(['wait']);
  });

  it("keeps the keys of a game that it does not know, which may be someone's own", async () => {
    const { folder, host, press } = await opened('{"keys": {"arena": {"jump": "j"}}}');
    await press('s', 'right');
    expect(host.settings.problem).toBeUndefined();
    expect(JSON.parse(folder.read(FILE)).keys).toEqual({ arena: { jump: 'j' } });
  });
});
