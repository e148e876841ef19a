import { checkScene, Simulation } from '@runelog/core';
import { expect, it } from 'vitest';
import { MOB_ART } from '../content/sprites/mobs.ts';
import { RAMPART, TOWER_ART } from '../content/sprites/towers.ts';
import { EVENT_TYPES } from '../evolve.ts';
import { laneDefence } from '../game.ts';
import { field, mob, shot, tower } from '../testing/given.ts';
import { played } from '../testing/runs.ts';
import { SHOT_LOOKS } from './looks.ts';

const { controls, describe, narrate, view } = laneDefence;
const SLIP = /undefined|NaN|\[object/;
const SILENT = 'levelBegan ticked waveAnnounced paced sidestepped afflicted spent'.split(' ');
const ROUTINE = 'ticked fired mobFired hit towerHit spent paced earned'.split(' ');

/** All that a player can be shown in one state, whatever key is pressed or cell pointed at. */
function expectPlayable(state) {
  const selection = controls.select(state, undefined);
  const cells = [0, 5, 8, 17].flatMap((y) => [2, 17, 26, 50, 77, 79].map((x) => ({ x, y })));
  const found = cells.map((cell) => controls.point(state, cell, selection));
  const intents = Object.values(controls.actions).map((action) => action.intent(state, selection));
  const { board, ending } = checkScene(view(state, selection));
  const words = [describe(state, 'full'), controls.hints(state), found, intents, ending];
  expect(JSON.stringify([words, board.labels])).not.toMatch(SLIP);
  expect(board.labels.filter(({ x, y, width }) => x + width > 80 || y > 18)).toEqual([]);
}

/** A few seconds in which the rarer things happen. */
function skirmish(observe) {
  const things = [
    tower('gun', 3, 1, { hp: 1 }),
    tower('gun', 3, 2),
    tower('gun', 3, 3, { hp: 1 }),
    tower('mine', 9, 4),
    tower('slow', 2, 5),
    tower('wall', 7, 6),
    ...[1, 2, 3].map((step) => mob('golem', 900 + step * 50, 1, { subject: step, readyAt: 0 })),
    ...[4, 5, 6].map((step) => mob('wisp', 700 + step * 50, 2, { subject: step })),
    mob('floe', 1020, 4, { hp: 1 }),
    mob('yeti', 900, 6),
    mob('yeti', 950, 5),
  ];
  const from = { state: field(things), n: 0, key: 0 };
  const run = new Simulation(laneDefence, { seed: '1', from });
  const orders = [['repair', 3, 3], ['upgrade', 3, 3], ['sell', 3, 3], ['call']];
  for (const command of [...orders, ...Array(200).fill(['tick'])]) {
    run.play(command, { observe });
  }
}

it('has words for every event, and a picture for the states between events', () => {
  const counts = new Map();
  const observe = (event, state) => {
    const count = counts.get(event.type) ?? 0;
    counts.set(event.type, count + 1);
    if (count < 20 || count % 200 === 0) {
      const { text, tone, sound } = narrate(event, state);
      expect(text).toMatch(/^[A-Z].*[.!]$/);
      expect(text).not.toMatch(SLIP);
      expect(sound === undefined, event.type).toBe(SILENT.includes(event.type));
      expect(tone === 'quiet' || !ROUTINE.includes(event.type), event.type).toBe(true);
      checkScene(view(state));
      expectPlayable(state);
    }
  };
  new Simulation(laneDefence, { seed: '1' }).start({}, observe);
  played('hero', '1', { level: 'ice' }, { observe });
  skirmish(observe);
  expect(EVENT_TYPES.filter((type) => !counts.has(type))).toEqual([]);
});

it('has a different picture for each kind, in pixels and in ASCII of the same size', () => {
  const arts = [...Object.values(TOWER_ART), ...Object.values(MOB_ART), RAMPART];
  for (const { pixels, ascii } of arts) {
    expect(new Set([...pixels, ...ascii].map(({ length }) => length)).size).toBe(1);
    expect(ascii.join('')).toMatch(/^[ -~]+$/);
  }
  expect(new Set(arts.map(({ pixels }) => pixels.join())).size).toBe(arts.length);
  expect(new Set(arts.map(({ ascii }) => ascii.join())).size).toBe(arts.length);
  const glyphs = Object.values(SHOT_LOOKS).map(({ glyph, ascii }) => ascii ?? glyph);
  expect(new Set(glyphs).size).toBe(glyphs.length);
});

/** The sprites in a row of the board, from the left, in ASCII. */
function spritesIn(things, y) {
  const { sprites } = view(field(things, { next: undefined })).board;
  const row = sprites.filter((sprite) => sprite.y === y).toSorted((a, b) => a.x - b.x);
  return row.map(({ glyph, ascii }) => ascii ?? glyph).join('');
}

it.each([
  [500, '==='],
  [250, '=-.'],
  [1, '-..'],
])('a mob with %i of 500 HP has the bar %s', (hp, bar) => {
  expect(spritesIn([mob('hare', 1050, 1, { hp })], 1)).toBe(bar);
});

it('gives a tower a bar only once it is damaged, and marks statuses beside a bar', () => {
  const until = { slow: 9, stun: 9, burn: 9 };
  expect(spritesIn([tower('gun', 2, 1)], 1)).toBe('');
  expect(spritesIn([tower('wall', 2, 1, { hp: 1 })], 1)).toBe('-..');
  expect(spritesIn([mob('hare', 1050, 1, { until })], 1)).toBe('===*z^');
});

it('draws a shot at three places within a tile', () => {
  const columnOf = (x) => view(field([shot('bullet', x, 1)])).board.sprites.at(-1).x;
  expect([100, 150, 199, 200].map(columnOf).map(Math.round)).toEqual([19, 20, 21, 22]);
});
