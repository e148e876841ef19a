import type { Colour, Light, Point } from '@runelog/core';
import { clamp } from '@runelog/player';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import type { Paints } from './paints.ts';
import { type Pen, surface } from './surface.ts';

export const FLICKER_MS = 140;
const FLICKER = 0.025;
const NIGHT = '#03030c';
/** In grains. */
const LARGEST_RADIUS = 400;

/** A light on the small canvas: its corner and radius in grains. */
interface Stamp extends Point {
  readonly radius: number;
  readonly colour: Colour;
}

/** A wide light tints less, or it would wash out all that it shows. */
function tintOf({ radius }: Stamp): number {
  return clamp(2.6 / radius, 0.03, 0.16);
}

function flickerOf({ nowMs, isStill }: Frame, index: number): number {
  const beat = Math.floor(nowMs / FLICKER_MS);
  return isStill ? 0 : Math.round(Math.sin(beat * 1.3 + index) * Math.sin(beat * 0.47)) * FLICKER;
}

/** Darkness with holes in it, drawn on a small canvas and enlarged in coarse grains. */
export class Lighting {
  readonly #grain: number;
  readonly #pen: Pen;
  #painted = '';

  constructor({ width, height, dot }: Layout) {
    this.#grain = dot * 2;
    this.#pen = surface({
      width: Math.ceil(width / this.#grain) + 1,
      height: Math.ceil(height / this.#grain) + 1,
    });
  }

  /** The lights' places are in device pixels. */
  draw(frame: Frame, darkness: number, lights: readonly Light[]): void {
    const [{ canvas }, grain] = [this.#pen, this.#grain];
    const left = Math.floor(frame.camera.x / grain);
    const top = Math.floor(frame.camera.y / grain);
    const stamps = lights.map(({ x, y, radius: tiles, colour }, index) => {
      const pixels = tiles * frame.layout.cell.width * (1 + flickerOf(frame, index));
      const radius = clamp(Math.round(pixels / grain) || 1, 1, LARGEST_RADIUS);
      const [across, down] = [Math.round(x / grain) - left, Math.round(y / grain) - top];
      return { x: across - radius, y: down - radius, radius, colour };
    });
    const wanted = JSON.stringify([darkness, stamps]);
    if (wanted !== this.#painted) {
      this.#painted = wanted;
      this.#paint(frame.paints, darkness, stamps);
    }
    frame.pen.drawImage(
      canvas,
      left * grain,
      top * grain,
      canvas.width * grain,
      canvas.height * grain,
    );
  }

  #paint(paints: Paints, darkness: number, stamps: readonly Stamp[]): void {
    const pen = this.#pen;
    const press = (stamp: Stamp, opacity: number): void => {
      pen.globalAlpha = opacity;
      pen.drawImage(paints.glow(stamp.radius, stamp.colour), stamp.x, stamp.y);
    };
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.globalAlpha = clamp(darkness / 100, 0, 1);
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.globalCompositeOperation = 'destination-out';
    for (const stamp of darkness > 0 ? stamps : []) {
      press(stamp, 1);
    }
    pen.globalCompositeOperation = 'source-over';
    for (const stamp of stamps) {
      press(stamp, tintOf(stamp));
    }
  }
}
