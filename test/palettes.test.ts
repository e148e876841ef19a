import { COLOURS, rgbOf } from '@runelog/player';
import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from 'culori';
import { describe, expect, it } from 'vitest';

function shade(palette, colour, part = 'ink', brightness = 100) {
  const [r, g, b] = rgbOf(colour, part, { palette, brightness }).map((value) => value / 255);
  return { mode: 'rgb', r, g, b };
}

describe('the colour-blind palette', () => {
  const gap = (palette, eye, one, other, part) =>
    differenceCiede2000()(eye(shade(palette, one, part)), eye(shade(palette, other, part)));

  it.each([
    ['deuteranopia', filterDeficiencyDeuter(1)],
    ['protanopia', filterDeficiencyProt(1)],
    ['tritanopia', filterDeficiencyTrit(1)],
  ])('keeps good, bad and notice apart in simulated %s', (_name, eye) => {
    expect(gap('colour-blind', eye, 'green', 'red', 'ink')).toBeGreaterThan(40);
    expect(gap('colour-blind', eye, 'green', 'red', 'fill')).toBeGreaterThan(40);
    expect(gap('colour-blind', eye, 'green', 'yellow', 'ink')).toBeGreaterThan(20);
    expect(gap('colour-blind', eye, 'red', 'yellow', 'ink')).toBeGreaterThan(20);
  });

  it('is needed: in the standard one, a red and a green gauge are close in deuteranopia', () => {
    expect(gap('standard', filterDeficiencyDeuter(1), 'green', 'red', 'fill')).toBeLessThan(20);
  });
});

describe('the high-contrast palette', () => {
  const ratio = (ink, paper, part) =>
    wcagContrast(shade('high-contrast', ink), shade('high-contrast', paper, part));

  it.each(COLOURS.filter((colour) => colour !== 'black'))('sets %s at 7:1 or more', (colour) => {
    expect(ratio(colour, 'black', 'wash')).toBeGreaterThanOrEqual(7);
    expect(ratio(colour, colour, 'wash')).toBeGreaterThanOrEqual(7);
    expect(ratio(colour === 'white' ? 'black' : 'white', colour, 'fill')).toBeGreaterThanOrEqual(7);
  });
});

it('brightness scales each shade, and stops at white', () => {
  const red = (brightness) => rgbOf('red', 'ink', { palette: 'standard', brightness });
  expect([red(50), red(100), red(150)]).toEqual([
    [128, 48, 48],
    [255, 95, 95],
    [255, 143, 143],
  ]);
});
