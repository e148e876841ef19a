import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { forged, purse, record, times } from '@runelog/core/testing';
import { games } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { openPage } from '../support/browser.ts';
import { ROOT, WON, workspace } from '../support/command.ts';
import { sitePage } from '../support/site.ts';

const REPLAYS = join(ROOT, 'replays');
const SWINDLE = join(REPLAYS, 'designborne/knife-swindle-never-overdraws.jsonl');
const WON_TEXT = gunzipSync(readFileSync(WON)).toString();
const space = workspace();

const gameNamed = (name) => games.find(({ id }) => id === name);
const asked = (...words) => JSON.parse(space.runelog([...words, '--json']).stdout);
const soon = (read) => expect.poll(read, { timeout: 20_000 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const pane = (page, name) => page.getByRole('region', { name, exact: true });
const textOf = (locator) => soon(() => locator.allInnerTexts().then((texts) => texts.join('\n')));
const stepOf = async (page) => Number(await page.getByLabel('Timeline').inputValue());
const seek = (page, step) => page.getByLabel('Timeline').fill(`${step}`);

/** Each file is a name and its content. */
async function drop(page, ...files) {
  const packed = files.map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of all) {
      const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
    }
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, packed);
}

async function pageWith(...files) {
  const page = await openPage(sitePage());
  await page.getByText('Open a log').first().waitFor();
  await drop(page, ...files);
  return page;
}

async function viewing(content, ...others) {
  const page = await pageWith(['run.jsonl', content], ...others);
  await page.getByLabel('Timeline').waitFor();
  return page;
}

describe('verifying in the browser', () => {
  it.each(readdirSync(REPLAYS))('gives the fingerprint of every replay of %s', async (game) => {
    const page = await openPage(sitePage());
    await page.getByText('Open a log').first().waitFor();
    for (const name of readdirSync(join(REPLAYS, game))) {
      const file = join(REPLAYS, game, name);
      await drop(page, [name, readFileSync(file)]);
      await page.getByTitle(name).waitFor();
      await button(page, 'Verify').click();
      const [, fingerprint] = /fingerprint (\d+)/.exec(space.runelog(['verify', file]).stdout);
      await textOf(pane(page, 'Verdict')).toContain(`${name}: ok (`);
      await textOf(pane(page, 'Verdict')).toContain(`fingerprint ${fingerprint})`);
    }
  });

  it('leads to the step that the rules do not give', async () => {
    const text = record(gameNamed('designborne'), times(9, 'wait'));
    const page = await viewing(
      forged(text, (line) => (line.n === 6 ? { ...line, cmd: 'move east' } : line)),
    );
    await button(page, 'Verify').click();
    await textOf(pane(page, 'Verdict')).toContain('FAILED at');
    await button(pane(page, 'Verdict'), 'step 6').first().click();
    await soon(() => stepOf(page)).toBe(6);
  });
});

describe('moving through a log', () => {
  it('shows the state that the command line gives, at a step scrubbed to or typed', async () => {
    const page = await viewing(WON_TEXT);
    const expectState = async (step) => {
      const { player } = JSON.parse(space.runelog(['state', WON, '--at', `${step}`]).stdout);
      const plain = Object.entries(player)
        .filter(([, value]) => typeof value !== 'object')
        .map(([name, value]) => `player.${name} ${JSON.stringify(value)}`);
      expect(plain.length).toBeGreaterThan(5);
      await soon(() => page.getByRole('treeitem').allInnerTexts()).toEqual(
        expect.arrayContaining(plain),
      );
    };
    await page.getByLabel('Search the state').fill('player.');
    for (const step of [400, 37]) {
      await seek(page, step);
      await expectState(step);
    }
    await page.getByLabel('Step', { exact: true }).fill('250');
    await page.keyboard.press('Enter');
    await page.keyboard.press('ArrowRight');
    await expectState(251);
  });

  it('reaches a far step of a long log that has no checkpoints', async () => {
    const text = record(gameNamed('meow-knight'), times(30_000, 'tick'));
    const page = await viewing(text.replace(/^.*"state":.*\n/gm, ''));
    await seek(page, 29_000);
    await textOf(page.getByRole('treeitem')).toContain('tick 29000');
  });

  it('plays until a note, in which markup stays text', async () => {
    const markup = '<img src=x onerror="document.title=1"><b>bold</b>';
    const commands = [...times(3, 'wait'), `note ${markup}`, ...times(3, 'wait')];
    const page = await viewing(record(gameNamed('designborne'), commands, { seed: markup }));
    await page.keyboard.press('Space');
    await textOf(page.locator('.callout.note')).toBe(`Note ${markup}`);
    expect([await stepOf(page), await page.locator('img').count()]).toEqual([3, 0]);
    await page.keyboard.press('End');
    await soon(() => stepOf(page)).toBe(6);
    await button(page, 'Note after step 3').click();
    await soon(() => stepOf(page)).toBe(3);
  });

  it('shows a fault with the world that it broke', async () => {
    const page = await viewing(readFileSync(SWINDLE));
    await button(page, 'Fault after step 150').click();
    await textOf(page.getByRole('alert')).toContain('player.runes is -175');
    await textOf(pane(page, 'Changes')).toContain('player.runes 0 → -175');
  });

  it('downloads the log as it came, and plays on from a step', async () => {
    const page = await viewing(readFileSync(WON));
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download the log').click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(WON_TEXT);
    await page.keyboard.press('End');
    await button(page, 'Play on from here').click();
    await textOf(page.getByRole('alert')).toContain('The game is over here.');
    await seek(page, 40);
    await button(page, 'Play on from here').click();
    await textOf(page.locator('.game')).toMatch(/Turn\s+41/);
  });
});

describe('a value', () => {
  it('is found by keyboard, explained as on the command line, and plotted', async () => {
    const page = await viewing(WON_TEXT);
    const { causes } = asked('why', WON, 'player.hp', '--at', '400');
    await seek(page, 400);
    await page.keyboard.press('w');
    await page.keyboard.type('player hp');
    await textOf(page.getByRole('treeitem')).toMatch(/^player\.hp \d+\nplayer\.maxHp \d+$/);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    const links = pane(page, 'Why').getByRole('button', { name: /^step/ });
    const titles = causes.map(({ step, command }) => `step ${step}: ${command}`).join('\n');
    await textOf(links).toContain(titles);

    const [{ step, changes }] = causes;
    await links.first().click();
    await textOf(pane(page, 'Changes')).toContain(
      `player.hp ${changes[0].old} → ${changes[0].new}`,
    );
    expect(await stepOf(page)).toBe(step);

    const last = Number(await page.getByLabel('Timeline').getAttribute('max'));
    await page.locator('.u-over').click();
    await soon(async () => (await stepOf(page)) / last).toBeCloseTo(0.5, 1);
    const middle = await stepOf(page);
    const { player } = JSON.parse(space.runelog(['state', WON, '--at', `${middle}`]).stdout);
    await textOf(pane(page, 'Plot')).toContain(`${player.hp} at step ${middle}`);
  });
});

describe('two logs', () => {
  const runOf = (command) =>
    record(gameNamed('designborne'), [...times(4, 'wait'), command, ...times(4, 'wait')]);

  it('open at their first divergence, and step together', async () => {
    const page = await viewing(runOf('move east'), ['other.jsonl', runOf('move west')]);
    const titles = pane(page, 'Command').getByRole('heading');
    await textOf(pane(page, 'Divergence')).toContain('The commands differ at step 5.');
    await textOf(titles).toBe('step 5: move east\nstep 5: move west');
    await textOf(pane(page, 'Differences')).toContain('player.x');
    await page.keyboard.press('ArrowLeft');
    await textOf(titles).toBe('step 4: wait\nstep 4: wait');
    await textOf(pane(page, 'Differences')).toContain('The two worlds are the same here.');
  });

  it('go on with the longer, where one ends', async () => {
    const short = record(gameNamed('designborne'), times(4, 'wait'));
    const page = await viewing(short, ['other.jsonl', runOf('wait')]);
    await textOf(pane(page, 'Divergence')).toContain(
      'One log ends and the other goes on at step 5.',
    );
    await page.keyboard.press('ArrowRight');
    await textOf(pane(page, 'Command').getByRole('heading')).toBe('step 4: wait\nstep 6: wait');
  });

  it('are compared at the press of a button', async () => {
    const page = await viewing(WON_TEXT);
    page.on('filechooser', (chooser) => chooser.setFiles(WON));
    await seek(page, 1);
    await button(page, 'Compare with…').click();
    await textOf(pane(page, 'Divergence')).toBe('The two logs hold the same run.');
  });

  it('of different games are refused, and the first is shown', async () => {
    const page = await viewing(WON_TEXT, ['other.jsonl', record(gameNamed('meow-knight'), [])]);
    await textOf(page.getByRole('alert')).toContain('Only logs of one game can be compared.');
    await textOf(pane(page, 'Command')).toContain('step 0');
  });
});

describe('a bad file', () => {
  it('that is damaged is shown as far as the damage', async () => {
    const page = await viewing(WON_TEXT.replace('{"n":20,', '{"n":20, '));
    await textOf(page.getByRole('alert')).toContain('run.jsonl is damaged at line');
    await seek(page, 25);
    await textOf(pane(page, 'Command')).toContain('step 19:');
  });

  it('that is torn is shown to its last whole step', async () => {
    const page = await viewing(WON_TEXT.slice(0, WON_TEXT.indexOf('{"n":20,') + 30));
    await textOf(page.getByRole('alert')).toContain('ends in the middle of a line');
    await page.keyboard.press('End');
    await soon(() => stepOf(page)).toBe(19);
  });

  it.each([
    ['is not a Runelog log', 'Dear diary'],
    ['is a log of "purse"', record(purse, ['flip'])],
    ['ends before its first step', WON_TEXT.slice(0, WON_TEXT.indexOf('\n') + 1)],
  ])('is told to be one that %s', async (problem, content) => {
    const page = await pageWith(['bad.jsonl', content]);
    await textOf(page.locator('body')).toContain(`bad.jsonl ${problem}`);
  });
});
