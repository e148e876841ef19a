import type { Colour, Image } from '@runelog/core';
import type { Extent } from './layout.ts';
import { type Pen, surface } from './surface.ts';

const OPAQUE = 255;

export function sizeOf({ pixels }: Image): Extent {
  return { width: Math.max(0, ...pixels.map((row) => row.length)), height: pixels.length };
}

/** `rgbOf` gives the red, green and blue of one of the image's characters. */
export function rasterised(
  image: Image,
  rgbOf: (character: string, colour: Colour) => readonly number[],
): ImageData {
  const { width, height } = sizeOf(image);
  const raster = new ImageData(Math.max(1, width), Math.max(1, height));
  const words = new Uint32Array(raster.data.buffer);
  const inks = new Map<string | undefined, number | undefined>();
  for (const [character, colour] of Object.entries(image.colours)) {
    const bytes = Uint8ClampedArray.of(...rgbOf(character, colour), OPAQUE);
    inks.set(character, new Uint32Array(bytes.buffer)[0]);
  }
  for (const [y, row] of image.pixels.entries()) {
    for (let x = 0; x < row.length; x += 1) {
      words[y * width + x] = inks.get(row[x]) ?? 0;
    }
  }
  return raster;
}

/** A new canvas, or the given one, with just these pixels on it. */
export function penWith(pixels: ImageData, canvas?: HTMLCanvasElement): Pen {
  const pen = surface(pixels, canvas);
  pen.putImageData(pixels, 0, 0);
  return pen;
}
