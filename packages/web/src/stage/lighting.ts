import type { Light, Point } from '@runelog/core';
import { clamp } from '@runelog/player';
import type { Frame } from './frame.ts';
import type { Layout } from './layout.ts';
import { type Pen, surface } from './surface.ts';

export const FLICKER_MS = 140;
const FLICKER = 0.025;
const GLOW_OPACITY = 0.1;
const NIGHT = '#03030c';
/** In grains. A larger light looks no different, since its rim is out of sight. */
const LARGEST_RADIUS = 400;

/** Darkness with holes in it, drawn on a small canvas and enlarged in coarse grains. */
export class Lighting {
  readonly #grain: number;
  readonly #pen: Pen;

  constructor({ width, height, dot }: Layout) {
    this.#grain = dot * 2;
    this.#pen = surface({
      width: Math.ceil(width / this.#grain) + 1,
      height: Math.ceil(height / this.#grain) + 1,
    });
  }

  /** The lights' places are in device pixels. */
  draw(frame: Frame, darkness: number, lights: readonly Light[]): void {
    const [pen, grain] = [this.#pen, this.#grain];
    const { width, height } = pen.canvas;
    const corner = { x: Math.floor(frame.camera.x / grain), y: Math.floor(frame.camera.y / grain) };
    pen.globalCompositeOperation = 'copy';
    pen.globalAlpha = clamp(darkness / 100, 0, 1);
    pen.fillStyle = NIGHT;
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = 'destination-out';
    pen.globalAlpha = 1;
    this.#stamp(frame, lights, corner);
    pen.globalCompositeOperation = 'source-over';
    pen.globalAlpha = GLOW_OPACITY;
    this.#stamp(frame, lights, corner);
    const box = [corner.x * grain, corner.y * grain, width * grain, height * grain] as const;
    frame.pen.drawImage(pen.canvas, ...box);
  }

  #stamp({ layout, paints, nowMs, isStill }: Frame, lights: readonly Light[], corner: Point): void {
    const beat = Math.floor(nowMs / FLICKER_MS);
    for (const [index, { x, y, radius, colour }] of lights.entries()) {
      const flicker = isStill
        ? 0
        : Math.round(Math.sin(beat * 1.3 + index) * Math.sin(beat * 0.47));
      const exact = (radius * layout.cell.width * (1 + flicker * FLICKER)) / this.#grain;
      const grains = clamp(Math.round(exact) || 1, 1, LARGEST_RADIUS);
      const left = Math.round(x / this.#grain) - corner.x - grains;
      const top = Math.round(y / this.#grain) - corner.y - grains;
      this.#pen.drawImage(paints.glow(grains, colour), left, top);
    }
  }
}
