import { artOf, type Colour, type Picture } from '@runelog/core';
import type { Frame } from './frame.ts';

function paintPixels(frame: Frame, { x, y, art, tint }: Picture): void {
  for (const [row, pixels] of art.pixels.entries()) {
    for (const [column, pixel] of [...pixels].entries()) {
      const colour = art.colours[pixel];
      if (colour) {
        frame.pixel(Math.round(x) + column, Math.round(y * 2) + row, tint ?? colour);
      }
    }
  }
}

function paintAsciiArt(frame: Frame, { x, y, art, tint }: Picture): void {
  for (const [row, glyphs] of art.ascii.entries()) {
    for (const [column, glyph] of [...glyphs].entries()) {
      const inkOf = (half: number): Colour | undefined =>
        art.colours[art.pixels[row * 2 + half]?.[column] ?? ''];
      const colour = tint ?? inkOf(0) ?? inkOf(1) ?? 'text';
      if (glyph !== ' ') {
        frame.tile(Math.round(x) + column, Math.round(y) + row, { glyph, colour });
      }
    }
  }
}

/** Its position is in the frame's cells. */
export function paintPicture(frame: Frame, picture: Picture): void {
  (frame.hasPixels ? paintPixels : paintAsciiArt)(frame, { ...picture, art: artOf(picture) });
}
