import type { Colour, Image, Tile } from '@runelog/core';
import { type Look, type Rgb, rgbOf, type Shade } from '@runelog/player';
import { drawGlyph } from './glyphs.ts';
import type { Layout } from './layout.ts';
import { penWith, rasterised } from './raster.ts';
import { type Bitmap, type Pen, surface } from './surface.ts';

export interface Finish {
  readonly tint?: Colour;
  readonly isDim?: boolean;
}

const MOST_BITMAPS = 3000;
/** What is left of red, green and blue. Shadows lean to blue. */
const SHADED: Rgb = [0.58, 0.58, 0.66];
const DIMMED: Rgb = [0.42, 0.44, 0.54];
/** From the rim of a glow to its middle: the part of its radius, and what that ring adds. */
const RINGS = [
  [1, 0.25],
  [0.86, 0.33],
  [0.72, 0.5],
  [0.56, 1],
] as const;

const contents = new WeakMap<Image, string>();
let latest: Paints | undefined;

/** An image in one finish. Its canvas is made when a board first needs it. */
interface Painted {
  readonly pixels: ImageData;
  bitmap?: Bitmap;
}

/** A game may build an equal image anew for each scene. */
function contentOf(image: Image): string {
  const content =
    contents.get(image) ?? JSON.stringify([image.pixels, image.colours, image.shaded]);
  contents.set(image, content);
  return content;
}

function kept<Value>(store: Map<string, Value>, key: string, value: Value): Value {
  if (store.size >= MOST_BITMAPS) {
    store.clear();
  }
  store.set(key, value);
  return value;
}

/** Colours and bitmaps in one look. Each bitmap is made once. */
export class Paints {
  readonly look: Look;
  readonly #bitmaps = new Map<string, Bitmap>();
  /** By content and then by finish, since a key made of both would be hashed at every use. */
  readonly #images = new Map<string, Map<string, Painted>>();

  static of(look: Look): Paints {
    if (latest?.look.palette !== look.palette || latest.look.brightness !== look.brightness) {
      latest = new Paints(look);
    }
    return latest;
  }

  constructor(look: Look) {
    this.look = look;
  }

  style(colour: Colour, shade: Shade = 'ink', isDim = false, isShaded = false): string {
    return `rgb(${this.#rgb(colour, shade, isDim, isShaded).join(' ')})`;
  }

  pixels(image: Image): ImageData {
    return this.#painted(image, {}).pixels;
  }

  /** One pixel of the bitmap for each of the image. */
  image(image: Image, finish: Finish = {}): Bitmap {
    const painted = this.#painted(image, finish);
    painted.bitmap ??= penWith(painted.pixels).canvas;
    return painted.bitmap;
  }

  /** To be stretched over one cell. */
  tile(tile: Tile, { cell, isFine }: Layout): Bitmap | undefined {
    const { glyph, colour, image, pixels, isDim } = tile;
    if (image && isFine) {
      return this.image(image, { isDim });
    }
    if (!pixels && glyph === ' ') {
      return undefined;
    }
    return this.#made(`${cell.width} ${cell.height} ${isDim} ${pixels ?? colour + glyph}`, () => {
      if (pixels) {
        const halves = pixels.flatMap((half, index) => (half ? [[index, half]] : []));
        const colours = Object.fromEntries(halves);
        return penWith(this.#paint({ pixels: ['0', '1'], colours }, tile));
      }
      const pen = surface(cell);
      pen.fillStyle = this.style(colour, 'ink', isDim);
      drawGlyph(pen, glyph);
      return pen;
    });
  }

  /** A disc that fades in steps to its rim. Its radius is in its own pixels, and whole. */
  glow(radius: number, colour: Colour): Bitmap {
    return this.#made(`glow ${radius} ${colour}`, () => {
      const pen = surface({ width: radius * 2, height: radius * 2 });
      pen.fillStyle = this.style(colour);
      for (const [part, opacity] of RINGS) {
        pen.globalAlpha = opacity;
        for (let y = -radius; y < radius; y += 1) {
          const half = Math.round(Math.sqrt(Math.max(0, (radius * part) ** 2 - (y + 0.5) ** 2)));
          pen.fillRect(radius - half, radius + y, half * 2, 1);
        }
      }
      return pen;
    });
  }

  #rgb(colour: Colour, shade: Shade, isDim = false, isShaded = false): number[] {
    const [red, green, blue] = rgbOf(colour, shade, this.look);
    const grey = red * 0.3 + green * 0.55 + blue * 0.15;
    return [red, green, blue].map((value, index) => {
      const lit = isDim ? ((2 * grey + value) / 3) * (DIMMED[index] ?? 1) : value;
      return Math.round(isShaded ? lit * (SHADED[index] ?? 1) : lit);
    });
  }

  #painted(image: Image, finish: Finish): Painted {
    const content = contentOf(image);
    const finishes = this.#images.get(content) ?? kept(this.#images, content, new Map());
    const key = `${finish.tint} ${finish.isDim}`;
    return finishes.get(key) ?? kept(finishes, key, { pixels: this.#paint(image, finish) });
  }

  #paint(image: Image, { tint, isDim }: Finish): ImageData {
    return rasterised(image, (character, colour) =>
      this.#rgb(tint ?? colour, 'ink', isDim, image.shaded?.includes(character)),
    );
  }

  #made(key: string, make: () => Pen): Bitmap {
    return this.#bitmaps.get(key) ?? kept(this.#bitmaps, key, make().canvas);
  }
}
