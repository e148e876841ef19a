import type { Colour, Picture } from '@runelog/core';
import type { Frame } from './frame.ts';

/** Glyphs that point one way, each beside the one that points the other. */
const MIRRORED_GLYPHS = '()<>[]{}/\\';

function mirrored(glyph: string): string {
  const index = MIRRORED_GLYPHS.indexOf(glyph);
  return index < 0 ? glyph : MIRRORED_GLYPHS.charAt(index ^ 1);
}

function columnOf({ x, art, isMirrored }: Picture, column: number): number {
  return Math.round(x) + (isMirrored ? (art.pixels[0]?.length ?? 0) - 1 - column : column);
}

function paintPixels(frame: Frame, picture: Picture): void {
  const { y, art, tint } = picture;
  for (const [row, pixels] of art.pixels.entries()) {
    for (const [column, pixel] of [...pixels].entries()) {
      const colour = art.colours[pixel];
      if (colour) {
        frame.pixel(columnOf(picture, column), Math.round(y * 2) + row, tint ?? colour);
      }
    }
  }
}

function paintAsciiArt(frame: Frame, picture: Picture): void {
  const { y, art, tint, isMirrored } = picture;
  for (const [row, glyphs] of art.ascii.entries()) {
    for (const [column, glyph] of [...glyphs].entries()) {
      const inkOf = (half: number): Colour | undefined =>
        art.colours[art.pixels[row * 2 + half]?.[column] ?? ''];
      const colour = tint ?? inkOf(0) ?? inkOf(1) ?? 'text';
      if (glyph !== ' ') {
        const tile = { glyph: isMirrored ? mirrored(glyph) : glyph, colour };
        frame.tile(columnOf(picture, column), Math.round(y) + row, tile);
      }
    }
  }
}

/** Its position is in the frame's cells. */
export function paintPicture(frame: Frame, picture: Picture): void {
  (frame.hasPixels ? paintPixels : paintAsciiArt)(frame, picture);
}
