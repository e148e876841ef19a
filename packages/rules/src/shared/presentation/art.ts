import type { Art, Colour, Image } from '@runelog/core';

export const INKS: Readonly<Record<string, Colour>> = {
  w: 'white',
  t: 'text',
  g: 'grey',
  d: 'shadow',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  G: 'green',
  m: 'moss',
  c: 'cyan',
  b: 'blue',
  p: 'purple',
  P: 'pink',
  B: 'brown',
  s: 'sand',
};

/** Each line is a row of pixels. Every other line goes on with " |" and the same tiles in ASCII. */
export function art({ raw }: TemplateStringsArray): Art {
  const lines = raw.join('').trim().split(/\n */);
  const pixels = lines.map((line) => line.split(' ')[0] ?? '');
  const width = pixels[0]?.length ?? 0;
  const ascii = lines
    .filter((_, row) => row % 2 === 0)
    .map((line) => line.slice(width + ' |'.length).padEnd(width));
  return { pixels, colours: INKS, ascii };
}

export function widthOf({ pixels }: Art): number {
  return pixels[0]?.length ?? 0;
}

/** The same art with what was drawn in cyan in another colour. */
export function trimmedIn(picture: Art, colour: Colour): Art {
  return { ...picture, colours: { ...picture.colours, c: colour } };
}

/** The art with a fine image for a canvas, which is made when first read: a terminal never pays. */
export function withFine(coarse: Art, make: () => Image): Art {
  let fine: Image | undefined;
  return {
    ...coarse,
    get fine(): Image {
      fine ??= make();
      return fine;
    },
  };
}
