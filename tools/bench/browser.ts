// The work of a frame in a browser, playing on from each game's fullest moment in replays/.
// Alone, after a build: npx tsx tools/bench/browser.ts [GAME...]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { games } from '@runelog/rules';
import { type Browser, chromium, type Page } from 'playwright-core';
import { busiestMoment } from './busiest.ts';
import { median, percentile } from './measure.ts';
import { BIN, runNode, scratch } from './processes.ts';
import { type Cell, printTable } from './report.ts';
import { chosen } from './subjects.ts';

const PLAY_MS = 6000;
/** The first key sets off the making of the sounds, which a player sits out on the start screen. */
const SOUND_MS = 3000;
const KEY_MS = 150;
const FEWEST_FRAMES = 30;

/** The keys that set a game going, and those that are then pressed in turn. */
const KEYS: Readonly<Record<string, { first?: string; round: readonly string[] }>> = {
  designborne: { round: ['ArrowLeft', 'ArrowRight'] },
  'final-reality': { round: ['ArrowRight', 'Enter'] },
  wayfarer: { round: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'] },
  'lane-defence': { first: 'Space', round: ['ArrowUp', 'ArrowDown'] },
  'meow-knight': { round: ['ArrowRight', 'Space', 'ArrowLeft', 'c'] },
};

async function playOn(page: Page, text: string): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await page.getByText('Open a log').click();
  const file = { name: 'busiest.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
  await page.getByRole('img', { name: 'The board' }).waitFor();
  await page.keyboard.press('End');
  await page.getByText('Play on from here').click();
  await page.getByRole('application').getByRole('img', { name: 'The board' }).waitFor();
}

async function frameTimes(
  browser: Browser,
  url: string,
  id: string,
  text: string,
): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const { first, round } = KEYS[id] ?? { round: ['Enter'] };
  const takeFrames = (): Promise<number[]> => page.evaluate('measuredFrames.splice(0)');
  await page.addInitScript({ path: 'tools/bench/frame-meter.js' });
  await page.goto(url);
  await page.keyboard.press('ArrowDown');
  await page.waitForTimeout(SOUND_MS);
  await playOn(page, text);
  await page.waitForTimeout(500);
  await (first && page.keyboard.press(first));
  await takeFrames();
  for (let index = 0; index < PLAY_MS / KEY_MS; index += 1) {
    await page.keyboard.press(round[index % round.length] ?? '', { delay: KEY_MS });
  }
  // The first has all the idle time's work in it.
  const frames = (await takeFrames()).slice(1);
  const dialogs = await page.locator('.dialog h1').allTextContents();
  await page.close();
  if (frames.length < FEWEST_FRAMES || dialogs.length > 0) {
    throw new Error(`${id} stopped playing, with ${frames.length} frames drawn. ${dialogs}`);
  }
  return frames;
}

runNode([BIN, 'web', '--out', join(scratch, 'site')]);
const file = join(scratch, 'site', 'index.html');
const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {
  encoding: 'utf8',
}).trim();
const browser = await chromium.launch({ executablePath });
const rows: Cell[][] = [];
for (const game of chosen(games)) {
  const { path, step, things, text } = await busiestMoment(game);
  const times = await frameTimes(browser, pathToFileURL(file).href, game.id, text);
  const place = `${basename(path).replace(/\..*/, '')}, step ${step}`;
  rows.push([game.id, place, things, times.length, median(times), percentile(times, 99)]);
}
const title = `Chromium ${browser.version()}, 1280 x 720. Layout and compositing are not counted.`;
await browser.close();
printTable(title, ['', 'From', 'Things', 'Frames', 'ms a frame', '99th'], rows);
console.log(`The page is ${(gzipSync(readFileSync(file)).length / 1000).toFixed(0)} kB gzipped.`);
