import type { Art, Image, Picture } from './scene.ts';

/** Glyphs that point one way, each beside the one that points the other. */
const POINTING = '()<>[]{}/\\';

const mirrors = new WeakMap<Art, Art>();

function turned(glyph: string): string {
  const index = POINTING.indexOf(glyph);
  return index < 0 ? glyph : POINTING.charAt(index ^ 1);
}

function reversed({ pixels }: Image, row: string): string[] {
  return [...row.padEnd(pixels[0]?.length ?? 0)].reverse();
}

function flipped(image: Image): Image {
  return { ...image, pixels: image.pixels.map((row) => reversed(image, row).join('')) };
}

function mirrorOf(art: Art): Art {
  return {
    ...flipped(art),
    fine: art.fine && flipped(art.fine),
    ascii: art.ascii.map((row) => reversed(art, row).map(turned).join('')),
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
