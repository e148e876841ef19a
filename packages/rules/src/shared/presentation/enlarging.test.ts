import { expect, it } from 'vitest';
import { art } from './art.ts';
import { bevelled } from './bevel.ts';
import { mosaic } from './mosaic.ts';

const RING = art`
  www |ooo
  w.w
  www |ooo
  ...`;

it('bevels art at four times its size, with round corners, shaded edges and black eyes', () => {
  const { pixels, colours, shaded } = bevelled(RING).fine;
  const plain = (ink) => (shaded.includes(ink) ? colours[ink][0].toUpperCase() : ink);
  expect(pixels).toHaveLength(16);
  expect([0, 3, 5, 11].map((row) => [...pixels[row]].map(plain).join(''))).toEqual([
    '.wwwwwwwwww.',
    'wwwwWWWWwwwW',
    'wwwwkkkkwwwW',
    '.WWWWWWWWWW.',
  ]);
});

it('cuts an image into tiles that repeat', () => {
  const imageAt = mosaic({ pixels: Array(8).fill('abcdefgh'), colours: {} });
  expect([0, 1, 2].map((x) => imageAt(x, x).pixels[7])).toEqual(['abcd', 'efgh', 'abcd']);
});
