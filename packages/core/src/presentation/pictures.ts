import type { Art, Picture } from './scene.ts';

/** Glyphs that point one way, each beside the one that points the other. */
const POINTING = '()<>[]{}/\\';

const mirrors = new WeakMap<Art, Art>();

function turned(glyph: string): string {
  const index = POINTING.indexOf(glyph);
  return index < 0 ? glyph : POINTING.charAt(index ^ 1);
}

function mirrorOf(art: Art): Art {
  const width = art.pixels[0]?.length ?? 0;
  const reversed = (row: string): string[] => [...row.padEnd(width)].reverse();
  return {
    ...art,
    pixels: art.pixels.map((row) => reversed(row).join('')),
    ascii: art.ascii.map((row) => reversed(row).map(turned).join('')),
  };
}

/** A picture's art, facing the way that it is to be drawn. */
export function artOf({ art, isMirrored }: Picture): Art {
  if (!isMirrored) {
    return art;
  }
  const mirror = mirrors.get(art) ?? mirrorOf(art);
  mirrors.set(art, mirror);
  return mirror;
}
