import type { Board, Point } from '@runelog/core';
import type { Effect, Mark } from '@runelog/player';
import { cancelInFrame, inNextFrame } from '../frames.ts';
import type { Layout } from './layout.ts';
import type { Paints } from './paints.ts';
import { Scenery } from './scenery.ts';
import { surface } from './surface.ts';

/** How long effects wait for the scene that they belong to. */
const PATIENCE_MS = 50;
const MOST_EFFECTS = 16;

export interface Setting {
  readonly canvas: HTMLCanvasElement;
  readonly layout: Layout;
  readonly paints: Paints;
  readonly isStill: boolean;
  /** Is told where the canvas's corner is on the board, in device pixels. */
  onCamera(camera: Point): void;
}

/** Draws a board when it changes, and then for as long as something on it moves. */
export class Stage {
  readonly #scenery: Scenery;
  readonly #onCamera: Setting['onCamera'];
  #waiting: Effect[] = [];
  #camera?: Point;
  #isFrameDue = false;
  #rest?: number;
  #patience?: number;

  constructor({ canvas, layout, paints, isStill, onCamera }: Setting, board: Board) {
    this.#scenery = new Scenery({ pen: surface(layout, canvas), layout, paints }, board, isStill);
    this.#onCamera = onCamera;
  }

  show(board: Board, marks: readonly Mark[]): void {
    this.#scenery.show(board, marks, performance.now());
    this.#update();
  }

  react(effects: readonly Effect[]): void {
    this.#waiting = [...this.#waiting, ...effects].slice(-MOST_EFFECTS);
    this.#patience ??= setTimeout(() => this.#update(), PATIENCE_MS);
  }

  cellAt(pixel: Point): Point | undefined {
    return this.#scenery.cellAt(pixel, performance.now());
  }

  close(): void {
    cancelInFrame('boards', this.#draw);
    clearTimeout(this.#rest);
    clearTimeout(this.#patience);
  }

  #update(): void {
    clearTimeout(this.#patience);
    this.#patience = undefined;
    for (const effect of this.#waiting.splice(0)) {
      this.#scenery.react(effect, performance.now());
    }
    // A frame that is already due will show it, and one drawing a frame is enough.
    if (!this.#isFrameDue) {
      this.#draw();
    }
  }

  readonly #draw = (): void => {
    const nowMs = performance.now();
    this.#isFrameDue = false;
    clearTimeout(this.#rest);
    this.#scenery.draw(nowMs);
    this.#tellCamera(this.#scenery.cameraAt(nowMs));
    const restMs = this.#scenery.restMs(nowMs);
    if (restMs === 0) {
      this.#requestFrame();
    } else if (restMs < Infinity) {
      this.#rest = setTimeout(() => this.#requestFrame(), restMs);
    }
  };

  #tellCamera(camera: Point): void {
    if (camera.x !== this.#camera?.x || camera.y !== this.#camera.y) {
      this.#camera = camera;
      this.#onCamera(camera);
    }
  }

  #requestFrame(): void {
    this.#isFrameDue = true;
    inNextFrame('boards', this.#draw);
  }
}
