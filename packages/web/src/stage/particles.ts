import type { Colour, Point } from '@runelog/core';
import type { Figure } from './figures.ts';
import type { Easel, Frame } from './frame.ts';
import { sizeOf } from './raster.ts';

/** Lengths are in units of twelve pixels of art, and times in seconds. */
export interface Burst {
  readonly colours: readonly Colour[];
  readonly count: number;
  readonly speed: number;
  /** Below zero, they float up. */
  readonly gravity: number;
  readonly seconds: number;
  /** In pixels of art. */
  readonly size?: number;
  /** They all fly at full speed, evenly spread. */
  readonly isRing?: boolean;
}

/** In device pixels and seconds. */
interface Particle extends Point {
  readonly speed: Point;
  readonly gravity: number;
  readonly size: number;
  readonly style: string;
  /** Until then it stays where it is. */
  readonly startMs: number;
  readonly seconds: number;
}

const UNIT = 12;
const MOST_PARTICLES = 500;
const MOST_CRUMBS = 160;
const CRUMBLING_MS = 260;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

export class Particles {
  readonly #easel: Easel;
  #all: Particle[] = [];

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  get isMoving(): boolean {
    return this.#all.length > 0;
  }

  burst(from: Point, burst: Burst, startMs: number): void {
    const { colours, count, isRing, size = 1 } = burst;
    const { dot } = this.#easel.layout;
    for (let index = 0; index < count; index += 1) {
      const angle = (isRing ? index / count : Math.random()) * 2 * Math.PI;
      const speed = burst.speed * UNIT * dot * (isRing ? 1 : between(0.3, 1));
      this.#all.push({
        ...from,
        speed: { x: Math.cos(angle) * speed, y: Math.sin(angle) * speed },
        gravity: burst.gravity * UNIT * dot,
        size: dot * Math.ceil(Math.random() * size),
        style: this.#easel.paints.style(colours[index % colours.length] ?? 'white'),
        startMs,
        seconds: burst.seconds * (isRing ? 1 : between(0.6, 1)),
      });
    }
  }

  /** The figure's own pixels drift away, from the top down. A large one goes in larger crumbs. */
  dissolve({ image, x, y, width }: Figure, nowMs: number): void {
    if (!image) {
      return;
    }
    const { layout, paints } = this.#easel;
    const size = sizeOf(image);
    const stride = Math.ceil(Math.sqrt((size.width * size.height) / MOST_CRUMBS));
    const [side, unit] = [width / size.width, UNIT * layout.dot];
    for (let row = 0; row < size.height; row += stride) {
      for (let column = 0; column < size.width; column += stride) {
        const character = image.pixels[row]?.[column] ?? '';
        const colour = image.colours[character];
        if (colour) {
          this.#all.push({
            x: x + column * side,
            y: y + row * side,
            speed: { x: (column / size.width - between(0, 1)) * unit * 2, y: -between(0, unit) },
            gravity: -2 * unit,
            size: Math.round(side * stride),
            style: paints.style(colour, 'ink', false, image.shaded?.includes(character)),
            startMs: nowMs + (row / size.height + Math.random() / 2) * CRUMBLING_MS,
            seconds: between(0.25, 0.5),
          });
        }
      }
    }
  }

  draw({ pen, nowMs }: Frame): void {
    this.#all = this.#all
      .filter(({ startMs, seconds }) => nowMs < startMs + seconds * 1000)
      .slice(-MOST_PARTICLES);
    for (const { x, y, speed, gravity, size, style, startMs, seconds } of this.#all) {
      const age = Math.max(0, nowMs - startMs) / 1000;
      const slowed = age * (1 - age / seconds / 2);
      const top = y + speed.y * slowed + (gravity * age * age) / 2;
      pen.globalAlpha = age > seconds * 0.7 ? 0.5 : 1;
      pen.fillStyle = style;
      pen.fillRect(Math.round(x + speed.x * slowed), Math.round(top), size, size);
    }
    pen.globalAlpha = 1;
  }
}
