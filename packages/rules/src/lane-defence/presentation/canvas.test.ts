import { expect, it } from 'vitest';
import { MOB_ART } from '../content/sprites/mobs.ts';
import { RAMPART, TOWER_ART } from '../content/sprites/towers.ts';
import { field, mob, shot, tower } from '../testing/given.ts';
import { SHOT_LOOKS, STATUS_LOOKS } from './looks.ts';
import { view } from './view.ts';

const until = { slow: 9, stun: 9, burn: 9 };

function expectImage({ pixels, colours }, width, height) {
  expect(pixels.map(({ length }) => length)).toEqual(Array(height).fill(width));
  expect([...pixels.join('')].filter((ink) => ink !== '.' && !colours[ink])).toEqual([]);
}

it('has a fine image of four times the size for every figure', () => {
  const { pictures } = view(field([mob('yeti', 1050, 1, { until })])).board;
  const arts = [...Object.values(TOWER_ART), ...Object.values(MOB_ART), RAMPART];
  for (const { pixels, fine } of [...arts, ...pictures.map(({ art }) => art)]) {
    expectImage(fine, pixels[0].length * 4, pixels.length * 4);
  }
});

it.each(['ice', 'desert', 'lava'])('has an image for the ground of %s', (level) => {
  const { tiles } = view(field([], { level })).board;
  for (let cell = 0; cell < 18; cell += 1) {
    expectImage(tiles.at(19 + (cell % 6), 1 + Math.floor(cell / 6)).image, 4, 8);
  }
});

it('has an image for every shot and status', () => {
  for (const { image } of [...Object.values(SHOT_LOOKS), ...Object.values(STATUS_LOOKS)]) {
    expectImage(image, 4, 8);
  }
});

it('moves a mob, its bar and its marks together by less than a cell, each under its own id', () => {
  const partsAt = (x) => {
    const things = [mob('hare', x, 1, { until }), shot('bullet', x, 2)];
    const { sprites, pictures } = view(field(things, { next: undefined })).board;
    return new Map([...sprites, ...pictures].flatMap(({ id, x }) => (id ? [[id, x]] : [])));
  };
  const [before, after] = [partsAt(1050), partsAt(1040)];
  expect(before.size).toBe(11);
  for (const [id, x] of before) {
    expect(x - after.get(id)).toBeCloseTo(0.3);
  }
});

it('fills a bar by single pixels', () => {
  const { sprites } = view(field([mob('hare', 1050, 1, { hp: 375 })], { next: undefined })).board;
  expect(sprites.map(({ image }) => image.pixels[5]).join('')).toBe('GGGGGGGGGDDD');
});

it('lights a fire tower and not a wall', () => {
  const { lights } = view(field([tower('fire', 2, 1), tower('wall', 3, 1)])).board;
  expect(lights).toMatchObject([{ x: 23, y: 2, colour: 'orange' }]);
});

it('is calm before the first wave, and has other music for a boss', () => {
  const musicOf = (things, wave) => view(field(things, { wave })).music;
  expect(musicOf([], 0)).toBe('calm');
  expect(musicOf([mob('hare', 1050, 1)], 1)).toBe('battle');
  expect(musicOf([mob('yeti', 1050, 1)], 5)).toBe('boss');
});
