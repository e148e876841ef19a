import type { Image } from '@runelog/core';

const TILE_PIXELS = { width: 4, height: 8 } as const;

/** The part of a large image that falls on a tile. */
export type Mosaic = (x: number, y: number) => Image;

/** Cuts an image into the images of tiles, which repeat in both directions. */
export function mosaic(whole: Image): Mosaic {
  const { width, height } = TILE_PIXELS;
  const columns = (whole.pixels[0]?.length ?? 0) / width;
  const rows = whole.pixels.length / height;
  const pieces = Array.from({ length: rows * columns }, (_, index): Image => {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    const band = whole.pixels.slice(top, top + height);
    return { ...whole, pixels: band.map((row) => row.slice(left, left + width)) };
  });
  return (x, y) => pieces[(y % rows) * columns + (x % columns)] as Image;
}
