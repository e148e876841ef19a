import { join } from 'node:path';
import { build } from 'rolldown';
import { beforeAll, describe, expect, it } from 'vitest';
import { RECIPES } from '../../packages/web/src/sound/recipes.ts';
import { scoreOf } from '../../packages/web/src/sound/score.ts';
import { SONGS } from '../../packages/web/src/sound/songs.ts';
import { secondsOf } from '../../packages/web/src/sound/synth.ts';
import { newProfile, openPage } from '../support/browser.ts';
import { ROOT } from '../support/command.ts';
import { sitePage } from '../support/site.ts';

const RATE = 44_100;
const FULL = { soundVolume: 100, musicVolume: 100 };
const SOUNDS = Object.keys(RECIPES);

let bench = '';
beforeAll(async () => {
  const input = join(ROOT, 'test/support/sound-bench.js');
  const { output } = await build({ input, write: false, output: { codeSplitting: false } });
  bench = output[0].code;
});

async function record(seconds, cues, volumes = FULL) {
  const page = await openPage('about:blank');
  await page.addScriptTag({ content: bench, type: 'module' });
  await page.waitForFunction(() => globalThis.record);
  await page.keyboard.press('a');
  const made = await page.evaluate((plan) => globalThis.record(plan), { seconds, volumes, cues });
  const [left, right] = made.channels.map(
    (url) => new Float32Array(new Uint8Array(Buffer.from(url.split(',')[1], 'base64')).buffer),
  );
  return { ...made, left, right };
}

const between = (samples, from, to) => samples.subarray(from * RATE, to * RATE);
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const rmsOf = (samples) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** How much of one pitch there is, through a Hann window. */
function strengthOf(samples, hz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, index) => {
    const weighted = sample * Math.sin((Math.PI * index) / samples.length) ** 2;
    real += weighted * Math.cos((2 * Math.PI * hz * index) / RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hz * index) / RATE);
  });
  return Math.hypot(real, imaginary) / samples.length;
}

function expectPitch(samples, hz, cents) {
  const [flat, exact, sharp] = [-cents, 0, cents].map((off) =>
    strengthOf(samples, hz * 2 ** (off / 1200)),
  );
  expect(exact).toBeGreaterThan(Math.max(flat, sharp, 0.005));
}

const sceneOf = (more) => ({
  board: { tiles: [Array(41).fill({})], sprites: [], focus: { x: 30, y: 0 }, ...more },
});
const play = (time, sound, x?, scene = sceneOf({})) => [
  time,
  'play',
  [{ sound, at: x === undefined ? undefined : { x, y: 0 } }],
  scene,
];

describe('effects', () => {
  it('are each audible, unclipped, of their length, and unlike the others', async () => {
    const cues = SOUNDS.map((sound, index) => play(index * 2, sound));
    const { left } = await record(SOUNDS.length * 2, cues);
    const shapes = SOUNDS.map((sound, index) => {
      const samples = between(left, index * 2, index * 2 + 2);
      const seconds = samples.findLastIndex((sample) => Math.abs(sample) > 0.0005) / RATE;
      expect(peakOf(samples), sound).toBeGreaterThan(0.1);
      expect(peakOf(samples), sound).toBeLessThan(0.6);
      expect(Math.abs(seconds / secondsOf(RECIPES[sound]) - 1), sound).toBeLessThan(0.1);
      return samples.subarray(0, RATE / 2);
    });
    const likeness = (one, other) =>
      one.reduce((sum, sample, index) => sum + sample * other[index], 0) /
      (one.length * rmsOf(one) * rmsOf(other));
    const pairs = shapes.flatMap((one, index) =>
      shapes.slice(0, index).map((other) => Math.abs(likeness(one, other))),
    );
    expect(Math.max(...pairs)).toBeLessThan(0.9);
  });

  it('vary in pitch a little, but for a signal, which is in tune', async () => {
    const hits = [1, 2, 3, 4].map((time) => play(time, 'hit'));
    const { left, starts } = await record(5, [play(0, 'alarm'), ...hits]);
    expectPitch(between(left, 0.01, 0.11), 880, 10);
    const rates = starts.slice(1).map(({ rate }) => rate);
    expect(new Set(rates).size).toBeGreaterThan(2);
    expect(rates.filter((rate) => Math.abs(rate - 1) > 0.05)).toEqual([]);
  });

  it('come from their side of the focus, or of the middle of a whole board', async () => {
    const whole = sceneOf({ isWhole: true });
    const cues = [24, 36, 30, 5].map((x, time) => play(time, 'hit', x));
    const { left, right } = await record(5, [...cues, play(4, 'hit', 30, whole)]);
    const [west, east, here, far, eastOfMiddle] = [0, 1, 2, 3, 4].map((time) =>
      [left, right].map((side) => rmsOf(between(side, time, time + 1))),
    );
    expect(west[0]).toBeGreaterThan(west[1] * 1.5);
    expect(east[1]).toBeGreaterThan(east[0] * 1.5);
    expect(here[0]).toBeCloseTo(here[1], 5);
    expect(Math.hypot(...far)).toBeLessThan(Math.hypot(...here) / 2);
    expect(eastOfMiddle[1]).toBeGreaterThan(eastOfMiddle[0] * 1.5);
  });

  it('are thinned out in a crowd, where a signal is still heard and nothing clips', async () => {
    const crowd = SOUNDS.filter((sound) => !RECIPES[sound].isSignal).flatMap((sound) =>
      Array(20).fill({ sound }),
    );
    const din = Array.from({ length: 20 }, (_, step) => [step / 10, 'play', crowd]);
    const one = await record(1, [[0, 'play', Array(50).fill({ sound: 'hit' })]]);
    const many = await record(1, [din[0], play(0, 'alarm')]);
    const { left } = await record(3, [...din, play(1, 'fanfare'), [0, 'setMusic', 'boss']]);
    expect(one.starts).toHaveLength(1);
    expect(many.starts).toHaveLength(7);
    expect(peakOf(left)).toBeLessThan(0.9);
  });
});

describe('music', () => {
  it.each(Object.keys(SONGS))('for %s is 16 bars in tune, and loops on time', async (mood) => {
    const score = scoreOf(SONGS[mood]);
    const slot = 30 / SONGS[mood].beatsPerMinute;
    const { left, starts } = await record(Math.ceil(136 * slot), [[0, 'setMusic', mood]]);
    const rows = SONGS[mood].bars.trim().split('\n');
    expect(rows.map((row) => row.trim().split(/\s+/).length)).toEqual(Array(16).fill(17));
    [...score, ...score.slice(0, 4)].forEach(({ notes }, index) => {
      const start = starts[0].time + index * slot;
      for (const { voice, hz, slots } of index < 2 ? [] : notes) {
        const samples = between(left, start, start + slots * slot);
        expectPitch(samples, hz, voice === 'melody' ? 10 : 100);
      }
    });
    expect(rmsOf(left)).toBeGreaterThan(0.05);
    expect(peakOf(left)).toBeLessThan(0.6);
  });

  it('reads notes at concert pitch', () => {
    const [{ notes }] = scoreOf({ ...SONGS.calm, bars: 'A4 - - . . . . . | Bb2 . . . . . . .' });
    expect(notes).toEqual([
      { voice: 'melody', hz: 440, slots: 3 },
      { voice: 'bass', hz: expect.closeTo(116.54), slots: 1 },
    ]);
  });

  it('ignores a brief change of mood, and cross-fades on a lasting one', async () => {
    const battle = [0, 'setMusic', 'battle'];
    const steady = await record(9, [battle]);
    const brief = await record(9, [battle, [2, 'setMusic', 'calm'], [4, 'setMusic', 'battle']]);
    const lasting = await record(9, [battle, [2, 'setMusic', 'calm']]);
    expect(brief.starts).toEqual(steady.starts);
    const isOfBattle = ({ time }) => steady.starts.some((start) => start.time === time);
    const lastOfBattle = lasting.starts.findLast(isOfBattle).time;
    expect(lasting.starts.find((start) => !isOfBattle(start)).time).toBeLessThan(
      lastOfBattle - 0.5,
    );
    expect(lastOfBattle).toBeLessThan(7);
    expect(rmsOf(between(lasting.left, 8, 9))).toBeGreaterThan(0.04);
  });

  it('fades to silence, and then does no work', async () => {
    const { left, timers } = await record(5, [
      [0, 'setMusic', 'battle'],
      [1, 'setMusic', undefined],
    ]);
    expect(peakOf(between(left, 4, 5))).toBeLessThan(0.001);
    expect(timers).toBe(0);
  });
});

describe('the speakers', () => {
  it('give each volume to its own kind of sound', async () => {
    const loudness = async (cue, soundVolume, musicVolume) =>
      rmsOf((await record(1, [cue], { soundVolume, musicVolume })).left);
    for (const [cue, volumes] of [
      [play(0, 'alarm'), (own, other) => [own, other]],
      [[0, 'setMusic', 'battle'], (own, other) => [other, own]],
    ]) {
      const full = await loudness(cue, ...volumes(100, 0));
      expect(full).toBeGreaterThan(0.03);
      expect((await loudness(cue, ...volumes(50, 100))) / full).toBeCloseTo(0.35, 1);
      expect(await loudness(cue, ...volumes(0, 100))).toBe(0);
    }
  });

  it.each([
    ['while the tab is hidden', ['hide', true], ['hide', false]],
    ['at volume 0', ['setVolumes', { soundVolume: 0, musicVolume: 0 }], ['setVolumes', FULL]],
  ])('are suspended and start nothing %s', async (_when, off, on) => {
    const cues = [[0, 'setMusic', 'boss'], [1, ...off], play(2, 'hit'), [3, ...on]];
    const { starts, states } = await record(4, cues);
    expect(states).toEqual(['running', 'suspended', 'running']);
    expect(starts.filter(({ time }) => time > 1.5 && time < 3)).toEqual([]);
    expect(starts.at(-1).time).toBeGreaterThan(3);
  });

  it('open no device in the real page until a key is pressed, and then play', async () => {
    const profile = await newProfile();
    const said = [];
    profile.on('console', (line) => said.push(line.text()));
    await profile.addInitScript(() => {
      globalThis.made = { AudioContext: 0, AudioBufferSourceNode: 0 };
      for (const name of Object.keys(globalThis.made)) {
        globalThis[name] = new Proxy(globalThis[name], {
          construct(target, given) {
            globalThis.made[name] += 1;
            return new target(...given);
          },
        });
      }
    });
    const page = await openPage(sitePage(), profile);
    await page.getByRole('button').first().waitFor();
    expect(await page.evaluate(() => globalThis.made.AudioContext)).toBe(0);
    await page.keyboard.press('ArrowDown');
    await page.waitForFunction(() => globalThis.made.AudioBufferSourceNode > 4);
    expect(await page.evaluate(() => globalThis.made.AudioContext)).toBe(1);
    expect(said).toEqual([]);
  });
});
