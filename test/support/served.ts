import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll } from 'vitest';
import { BIN, workspace } from './command.ts';

let serving: Promise<string> | undefined;
let server: ReturnType<typeof spawn> | undefined;
afterAll(() => server?.kill());

/** The address at which `runelog web` serves the page. */
export function servedPage() {
  serving ??= (async () => {
    server = spawn(process.execPath, [BIN, 'web', '--port', '0'], { env: workspace().env });
    const [line] = await once(server.stdout, 'data');
    return /http:\S+/.exec(line)[0];
  })();
  return serving;
}

const frame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** What a player does on a page. */
export function player(page) {
  const sees = (text) => page.getByText(text).first().waitFor();
  const click = async (...names) => {
    for (const name of names) {
      await page.getByRole('button', { name }).first().click();
      await frame(page);
    }
  };
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await frame(page);
    }
  };
  return {
    page,
    sees,
    click,
    press,
    async begin(title, name = 'Ann') {
      await click(`Play ${title}`, 'New game');
      await page.getByLabel('Name').fill(name);
      await page.getByLabel('Seed').fill('1');
      await click(/^Start$/);
      await page.getByRole('application').waitFor();
    },
    /** The first key may only stop a journey. */
    async pause() {
      while ((await page.getByRole('dialog', { name: 'Paused' }).count()) === 0) {
        await press('Escape');
        await frame(page);
      }
    },
    /** Clicks the board, at these fractions of its width and height. */
    async clickBoard(across, down) {
      const { x, y, width, height } = await page.locator('.board canvas').first().boundingBox();
      await page.mouse.click(x + width * across, y + height * down);
      await frame(page);
    },
    /** From the pause menu. Returns the log's commands. */
    async download(space, name) {
      const [file] = await Promise.all([page.waitForEvent('download'), click('Download the log')]);
      await file.saveAs(space.path(name));
      return [...space.read(name).matchAll(/"cmd":"([^"]*)"/g)].map(([, command]) => command);
    },
  };
}
