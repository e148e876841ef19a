import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { newProfile, openPage } from '../support/browser.ts';
import { workspace } from '../support/command.ts';

// A huge chequered meadow, with a red walker and a green imp. Without squares it is small and whole.
const meadow = (isSquare) => `
const [across, down] = ${isSquare} ? [12, 12] : [4, 8];
const image = (pixelAt, colours) => ({
  pixels: Array.from({ length: down }, (_, y) => Array.from({ length: across }, (_, x) => pixelAt(x + y)).join('')),
  colours,
});
const grass = { glyph: '.', colour: 'grey', image: image((sum) => sum % 2, ['black', 'white']) };
const figure = (id, colour, x, y) => ({ id, x, y, glyph: '@', colour, image: image(() => 0, [colour]) });
const [width, height, home] = ${isSquare} ? [100000, 100000, 500] : [40, 12, 5];
const verbs = { w: 'walk', l: 'leap', h: 'hurt', k: 'kill' };
export default {
  id: 'meadow',
  version: 1,
  commands: { walk: [], leap: [], hurt: [], kill: [] },
  initial: () => ({ x: home, hasImp: true }),
  start() {},
  decide: (step, [type]) => step.emit({ type }),
  evolve(state, { type }) {
    state.x += { walk: 1, leap: 20 }[type] ?? 0;
    state.hasImp &&= type !== 'kill';
  },
  narrate: ({ type }) => ({
    text: type,
    tone: 'plain',
    ...{ hurt: { sound: 'hurt' }, kill: { sound: 'death', at: { x: home, y: home + 2 } } }[type],
  }),
  legal: () => [['walk']],
  outcome: () => 'playing',
  invariants: {},
  view: ({ x, hasImp }) => ({
    panels: [],
    board: {
      tiles: { width, height, at: () => grass },
      sprites: [figure('walker', 'red', x, home), ...(hasImp ? [figure('imp', 'green', home, home + 2)] : [])],
      labels: [{ x: home + 3, y: home - 2, width: 5, label: '<b>Sign</b>' }],
      focus: { x, y: home },
      isSquare: ${isSquare},
      isWhole: ${!isSquare},
    },
  }),
  controls: {
    actions: Object.fromEntries(Object.entries(verbs).map(([key, verb]) =>
      [verb, { keys: [key], label: verb, intent: () => ({ kind: 'command', command: [verb] }) }])),
    point: (_, { x, y }) => ({ text: 'Grass', intent: { kind: 'say', text: 'Clicked ' + (x - home) + ',' + (y - home) + '.' } }),
  },
};`;

const [BLACK, WHITE, RED, GREEN] = [0x000000, 0xffffff, 0xff5f5f, 0x87ff5f];
const urls = {};

beforeAll(() => {
  const space = workspace();
  for (const shape of ['square', 'narrow']) {
    space.write(`${shape}.mjs`, meadow(shape === 'square'));
    expect(space.runelog(`web --rules ${shape}.mjs --out ${shape}`)).toMatchObject({ status: 0 });
    urls[shape] = pathToFileURL(space.path(`${shape}/index.html`)).href;
  }
}, 60_000);

/** The page's time then passes only when a test lets it. */
async function begin(shape, options = {}) {
  const profile = await newProfile(options);
  await profile.clock.install({ time: 0 });
  const page = await openPage(urls[shape], profile);
  await page.getByText('Play meadow').click();
  await page.getByText('New game').click();
  await page.keyboard.press('Enter');
  await page.getByRole('img', { name: 'The board' }).waitFor();
  await page.clock.pauseAt(3_600_000);
  await page.clock.runFor(100);
  return page;
}

/** Where the red and the green pixels are, and what colours and runs the canvas has. */
function picture(page) {
  return page.getByRole('img', { name: 'The board' }).evaluate(
    (canvas, wanted) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      const at = (index) =>
        (data[index * 4] << 16) | (data[index * 4 + 1] << 8) | data[index * 4 + 2];
      const pixels = Int32Array.from({ length: width * height }, (_, index) => at(index));
      const [walker, imp] = wanted.map((colour) => {
        const [first, last] = [pixels.indexOf(colour), pixels.lastIndexOf(colour)];
        const [x, y] = [first % width, Math.floor(first / width)];
        const size = { width: (last % width) - x + 1, height: Math.floor(last / width) - y + 1 };
        return first < 0 ? undefined : { x, y, ...size };
      });
      const edges = [...pixels.keys()].slice(1, width).filter((x) => pixels[x] !== pixels[x - 1]);
      const runs = [...new Set(edges.slice(1).map((x, index) => x - edges[index]))];
      const box = canvas.getBoundingClientRect().toJSON();
      return { walker, imp, runs, colours: [...new Set(pixels)], width, height, box };
    },
    [RED, GREEN],
  );
}

/** The picture in each of some frames from when a key's message shows, and then when all is over. */
async function film(page, key, message) {
  const frames = [];
  await page.keyboard.press(key);
  await expect
    .poll(() => page.clock.runFor(16).then(() => page.getByRole('log').textContent()), {
      timeout: 20_000,
    })
    .toContain(message);
  for (const ms of [32, 32, 2000]) {
    await page.clock.runFor(ms);
    frames.push(await picture(page));
  }
  return frames;
}

describe('the board in a browser', { timeout: 60_000 }, () => {
  it.each([
    ['square', 1280, 720, 1, 3],
    ['square', 1000, 700, 1.5, 5],
    ['narrow', 1280, 720, 1, 5],
    ['narrow', 700, 600, 1, 4],
    ['narrow', 700, 600, 1.5, 6],
  ])('draws %s cells in %i by %i at a ratio of %d with pixels of %i', async (...row) => {
    const [shape, width, height, deviceScaleFactor, dot] = row;
    const page = await begin(shape, { viewport: { width, height }, deviceScaleFactor });
    const seen = await picture(page);
    const [across, down] = shape === 'square' ? [12, 12] : [4, 8];
    expect(seen.runs).toEqual([dot]);
    expect(seen.walker).toMatchObject({ width: across * dot, height: down * dot });
    expect(new Set(seen.colours)).toEqual(new Set([BLACK, WHITE, RED, GREEN]));
    expect(seen.box.width * deviceScaleFactor).toBeCloseTo(seen.width, 1);
    expect(seen.box.height * deviceScaleFactor).toBeCloseTo(seen.height, 1);
  });

  it('shows all of a whole board, however the window is resized', async () => {
    const page = await begin('narrow');
    await page.setViewportSize({ width: 400, height: 600 });
    await expect.poll(() => picture(page)).toMatchObject({ width: 40 * 8, height: 12 * 16 });
  });

  it.each(['square', 'narrow'])(
    'finds the %s cell under a click, even through a label',
    async (shape) => {
      const page = await begin(shape, { deviceScaleFactor: 1.5 });
      const { walker, box } = await picture(page);
      const clicked = async (x, y, told) => {
        await page.mouse.click(x, y);
        const messages = () =>
          page.clock.runFor(50).then(() => page.getByRole('log').textContent());
        await expect.poll(messages).toContain(`Clicked ${told}.`);
      };
      const [left, top] = [box.x + walker.x / 1.5, box.y + walker.y / 1.5];
      await clicked(left + 1.5, top + 1.5, '0,0');
      await clicked(left - 1.5, top - 1.5, '-1,-1');
      const sign = await page.locator('.board-label', { hasText: '<b>Sign</b>' }).boundingBox();
      await clicked(sign.x + 2, sign.y + 2, '3,-2');
      await clicked(sign.x + sign.width - 2, sign.y + sign.height - 2, '7,-2');
    },
  );

  it('glides a figure to the next cell, and puts it at once in a far one', async () => {
    const page = await begin('narrow');
    const [early, later, last] = (await film(page, 'w', 'walk')).map(({ walker }) => walker.x);
    expect(early).toBeGreaterThan(100);
    expect(later).toBeGreaterThan(early);
    expect(later).toBeLessThan(120);
    expect(last).toBe(120);
    expect((await film(page, 'l', 'leap')).map(({ walker }) => walker.x)).toEqual([520, 520, 520]);
  });

  it('glides the camera with the walker', async () => {
    const page = await begin('square');
    const { walker, imp } = await picture(page);
    const frames = await film(page, 'w', 'walk');
    expect(frames.map((frame) => frame.walker)).toEqual([walker, walker, walker]);
    expect(new Set([imp.x, ...frames.map((frame) => frame.imp.x)]).size).toBe(4);
    expect(frames[2].imp.x).toBe(imp.x - 36);
  });

  it('shakes for a wound and dissolves the dead, and then stops drawing', async () => {
    const page = await begin('narrow');
    const { walker, imp } = await picture(page);
    const [shaken, , settled] = await film(page, 'h', 'hurt');
    expect(shaken.walker).not.toEqual(walker);
    expect(settled.walker).toEqual(walker);
    const [, dying, dead] = await film(page, 'k', 'kill');
    expect(Math.abs(dying.imp.y - imp.y)).toBeLessThan(imp.height);
    expect(dead.imp).toBeUndefined();
    await page.locator('.stage canvas').evaluate((canvas) => canvas.getContext('2d').reset());
    await page.clock.runFor(1000);
    expect((await picture(page)).colours).toEqual([BLACK]);
  });

  it('has no gliding, shake or particles when motion is reduced', async () => {
    const page = await begin('narrow', { reducedMotion: 'reduce' });
    const frames = [
      ...(await film(page, 'w', 'walk')),
      ...(await film(page, 'h', 'hurt')),
      ...(await film(page, 'k', 'kill')),
    ];
    const walker = { x: 120, y: 200, width: 20, height: 40 };
    expect(frames.map((frame) => frame.walker)).toEqual(Array(9).fill(walker));
    // The two others are the black and the white under the mark of the blow.
    expect(frames[6].colours).toHaveLength(3 + 2);
    expect(frames[6].imp).toBeUndefined();
  });
});
