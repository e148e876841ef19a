import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { newProfile, openPage } from '../support/browser.ts';
import { workspace } from '../support/command.ts';
import { player, servedPage } from '../support/served.ts';

vi.setConfig({ testTimeout: 90_000 });

const visit = async (profile?) => player(await openPage(await servedPage(), profile));

async function holdFor(page, key, ms) {
  await page.keyboard.down(key);
  await page.waitForTimeout(ms);
  await page.keyboard.up(key);
}

const GAMES = [
  {
    title: 'Designborne',
    async play(user) {
      await user.press('.', 'ArrowRight');
      await user.clickBoard(0.5, 0.2);
      await user.sees(/Turn\s*[4-9]/);
    },
    logs: /^wait,move east,move /,
    goOn: (user) => user.press('.'),
  },
  {
    title: 'Final Reality',
    async play(user) {
      await user.press('Enter');
      await user.sees('Turns');
      await user.click(/^Attack/);
    },
    logs: /^(start|begin|fight).*,attack /,
    goOn: (user) => user.press('Enter'),
  },
  {
    title: 'Wayfarer',
    async play(user) {
      await user.press('.');
      await user.clickBoard(0.56, 0.5);
    },
    logs: /^wait,move /,
    goOn: (user) => user.press('.'),
  },
  {
    title: 'Lane Defence',
    async play(user) {
      await user.press('Enter');
      await user.clickBoard(0.4, 0.15);
      await user.click('Play');
      await user.sees('Next in 14 s');
    },
    logs: /^build gun 3 3,build gun \d 1,tick/,
    goOn: (user) => user.press('w'),
  },
  {
    title: 'Meow Knight',
    async play(user) {
      await holdFor(user.page, 'ArrowRight', 250);
      await user.page.waitForTimeout(250);
      await user.click(/skip/, /Climb for 10 gold/);
      await user.sees('F1');
    },
    logs: /^(tick right,)+(tick,)+leave,enter$/,
    goOn: (user) => holdFor(user.page, 'x', 200),
  },
];

describe.each(GAMES)('$title', ({ title, play, logs, goOn }) => {
  it('is played by key and mouse, resumes after a reload, and its log verifies', async () => {
    const [user, space] = [await visit(), workspace()];
    await user.begin(title);
    await play(user);
    await user.pause();
    const before = await user.download(space, 'before.jsonl');
    expect(before.join()).toMatch(logs);
    await user.page.reload();
    await user.click('Continue');
    await user.page.getByRole('application').waitFor();
    await goOn(user);
    await user.pause();
    expect((await user.download(space, 'after.jsonl')).length).toBeGreaterThan(before.length);
    expect(space.read('after.jsonl').startsWith(space.read('before.jsonl'))).toBe(true);
    expect(space.runelog('verify after.jsonl')).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('saves', () => {
  it('one from the command line resumes, with the dice that the command line gives', async () => {
    const [user, space] = [await visit(), workspace()];
    space.runelog('run designborne --seed 5 --bot hero --steps 40 --log run.jsonl');
    const [chooser] = await Promise.all([
      user.page.waitForEvent('filechooser'),
      user.click('Open a log'),
    ]);
    await chooser.setFiles(space.path('run.jsonl'));
    await user.click('Resume');
    await user.sees('You play on in a new save.');
    await user.press('.', 'q');
    await user.download(space, 'browser.jsonl');
    space.runelog('play --log run.jsonl --plain', 'wait\n');
    expect(space.runelog('diff run.jsonl browser.jsonl').stdout).toContain(
      'The runs are the same.',
    );
  });

  it('a second tab cannot write one, until the first is closed with all that it showed', async () => {
    const profile = await newProfile();
    const first = await visit(profile);
    await first.begin('Designborne');
    const second = await visit(profile);
    await second.click('Continue');
    await second.sees('being played in another tab');
    await first.press('.', '.', '.');
    await first.sees(/Turn\s*4/);
    await first.page.close();
    await second.press('Enter');
    await second.click('Continue');
    await second.sees(/Turn\s*4/);
  });

  it('a full store is told at once, and nothing is lost when there is room again', async () => {
    const profile = await newProfile();
    const [user, space] = [await visit(profile), workspace()];
    const session = await profile.newCDPSession(user.page);
    const { origin } = new URL(user.page.url());
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 150_000 });
    await user.begin('Designborne');
    for (let turn = 0; turn < 400 && !(await user.page.getByRole('dialog').count()); turn += 1) {
      await user.press('.');
    }
    await user.sees('storage is full');
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await user.press('Enter', 'q');
    await user.click(/^Save$/);
    await user.sees('Saved in');
    const commands = await user.download(space, 'run.jsonl');
    await user.page.reload();
    await user.sees(`turn ${commands.length + 1}`);
  });

  it('a name that is markup stays text, and a save can be deleted', async () => {
    const user = await visit();
    await user.begin('Designborne', '<img src=x> ඞ');
    await user.press('q', 't');
    await user.click('Play Designborne', '<img src=x> ඞ', 'Delete', 'Yes');
    await user.sees('<img src=x> ඞ is deleted.');
    expect(await user.page.locator('img').count()).toBe(0);
    await user.page.reload();
    await user.click('Play Designborne');
    await user.sees('No saves yet.');
  });
});

describe('a run of three turns', () => {
  async function played() {
    const user = await visit();
    await user.begin('Designborne', 'Grace');
    await user.press('.', '.', '.');
    await user.sees(/Turn\s*4/);
    return user;
  }

  it('is watched from its start to its end', async () => {
    const user = await played();
    await user.press('q', 't');
    await user.click('Play Designborne', 'Grace', 'Watch');
    const timeline = user.page.getByRole('slider', { name: 'Timeline' });
    expect(Number(await timeline.inputValue())).toBeLessThan(3);
    await user.sees(/Turn\s*4/);
    expect(await timeline.inputValue()).toBe('3');
    await user.click('Close');
    await user.page.getByRole('dialog').waitFor();
  });

  it("is reported as a page that opens from disk, verifies, and lacks the save's name", async () => {
    const [user, space] = [await played(), workspace()];
    const [file] = await Promise.all([user.page.waitForEvent('download'), user.press('!')]);
    await user.sees('among your downloads');
    await file.saveAs(space.path('report.html'));
    const reader = player(await openPage(pathToFileURL(space.path('report.html')).href));
    await reader.sees(/Turn\s*4/);
    await reader.click('Verify');
    await reader.sees('Verified: the rules give this run');
    expect(space.read('report.html')).not.toContain('Grace');
  });
});

describe('the page', () => {
  it('shows a picture where a hint names a glyph, and closes a menu at a click outside', async () => {
    const user = await visit();
    await user.begin('Designborne');
    await user.page.getByRole('log').getByRole('img', { name: '@' }).waitFor();
    await user.pause();
    await user.page.mouse.click(100, 500);
    await user.page.getByRole('dialog').waitFor({ state: 'detached' });
  });

  it('pauses a game in real time when it loses the focus', async () => {
    const [user, space] = [await visit(), workspace()];
    await user.begin('Meow Knight');
    await user.page.keyboard.down('ArrowLeft');
    await user.page.getByText('Time stands still').waitFor({ state: 'detached' });
    await user.page.evaluate(() => dispatchEvent(new Event('blur')));
    await user.sees('Time stands still');
    await user.press('q');
    const ticks = await user.download(space, 'run.jsonl');
    await user.press('Escape');
    await user.page.waitForTimeout(300);
    await user.press('q');
    expect(await user.download(space, 'later.jsonl')).toEqual(ticks);
  });

  it('keeps the focus on the selected row of a menu, which has a name and a description', async () => {
    const user = await visit();
    const focused = () => user.page.locator(':focus').ariaSnapshot();
    await user.page.getByRole('dialog', { name: 'Start' }).waitFor();
    await user.press('ArrowDown');
    expect(await focused()).toBe('- button "Play Final Reality"');
    expect(await user.page.locator(':focus').getAttribute('aria-description')).toMatch(/\w+/);
    await user.press('Enter');
    await user.sees('No saves yet.');
    await user.press('Tab', 'Tab', 'Tab');
    expect(await focused()).toBe('- button "Back"');
    await user.press('Enter');
    await user.sees('Play Wayfarer');
  });

  it('applies each setting at once, and keeps it', async () => {
    const user = await visit();
    const { page } = user;
    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    await user.click('Settings', 'Resolution: next', 'Brightness: previous', 'Display: next');
    await page.waitForFunction(() => document.fullscreenElement);
    expect((await page.locator('body').boundingBox()).width).toBe(960);
    await user.click('Display: next');
    await page.waitForFunction(() => !document.fullscreenElement);
    await page.reload();
    await user.click('Settings');
    await user.sees('960x540');
    expect(await ink()).toBe('rgb(178, 178, 178)');
  });

  it('is played by gamepad, from the start screen on', async () => {
    const [user, space] = [await visit(), workspace()];
    const { page } = user;
    await page.evaluate(() => {
      const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      Object.assign(window, { pad });
      navigator.getGamepads = () => [null, pad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    const push = async (...buttons) => {
      for (const index of buttons) {
        for (const pressed of [true, false]) {
          await page.evaluate(
            ([at, is]) => Object.assign(pad.buttons[at], { pressed: is }),
            [index, pressed],
          );
          await page.waitForTimeout(130);
        }
      }
    };
    const [A, X, START, DOWN] = [0, 2, 9, 13];
    await push(DOWN, DOWN, DOWN, DOWN, A, A, A);
    await user.sees('Time stands still');
    await page.evaluate(() => pad.axes.fill(1, 0, 1));
    await push(A, X, START);
    const commands = await user.download(space, 'run.jsonl');
    expect(commands).toEqual(expect.arrayContaining(['tick right jump', 'tick right attack']));
  });
});
