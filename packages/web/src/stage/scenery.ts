import { type Board, fieldOf, type Point, type TileField } from '@runelog/core';
import type { Effect, Mark } from '@runelog/player';
import { Cast } from './cast.ts';
import { figuresOf } from './figures.ts';
import type { Easel, Frame } from './frame.ts';
import { distance, Pace, placeOn, restingAt } from './glide.ts';
import { cameraOn, middleOf, pixelOf } from './layout.ts';
import { FLICKER_MS, Lighting } from './lighting.ts';
import { drawMarks } from './marks.ts';
import { Particles } from './particles.ts';
import { REACTIONS, type Reaction, SILENT_BLOW } from './reactions.ts';
import { TileLayer } from './tile-layer.ts';
import { drawWeather } from './weather.ts';

const SHAKE_MS = 260;
const WEATHER_FRAME_MS = 25;
/** In the heights of cells. */
const LONGEST_GLIDE = 4.5;

/** All that is on a canvas of one size and look, and how it is moving. */
export class Scenery {
  readonly #easel: Easel;
  readonly #isStill: boolean;
  readonly #tiles: TileLayer;
  readonly #lighting: Lighting;
  readonly #particles: Particles;
  readonly #cast = new Cast();
  readonly #pace = new Pace();
  #board: Board;
  #field: TileField;
  #marks: readonly Mark[] = [];
  #camera = restingAt({ x: -Infinity, y: 0 });
  #shake = { dots: 0, endMs: 0 };

  constructor(easel: Easel, board: Board, isStill: boolean) {
    this.#easel = easel;
    this.#isStill = isStill;
    this.#board = board;
    this.#field = fieldOf(board);
    this.#tiles = new TileLayer(easel);
    this.#lighting = new Lighting(easel.layout);
    this.#particles = new Particles(easel);
  }

  show(board: Board, marks: readonly Mark[], nowMs: number): void {
    const { layout } = this.#easel;
    const field = fieldOf(board);
    const camera = cameraOn(board.focus, field, layout);
    const longest = LONGEST_GLIDE * layout.cell.height;
    const snaps =
      this.#isStill ||
      field.width !== this.#field.width ||
      field.height !== this.#field.height ||
      distance(camera, this.#camera.to) > longest;
    this.#camera = snaps ? restingAt(camera) : this.#pace.redirect(this.#camera, camera, nowMs);
    const move = { nowMs, pace: this.#pace, longest: snaps ? -1 : longest };
    this.#cast.show(figuresOf(board, this.#easel), move);
    this.#marks = marks.filter(({ style }) => style !== 'hit' || !board.showsBlows);
    this.#board = board;
    this.#field = field;
  }

  react({ sound, at }: Effect, nowMs: number): void {
    const reaction = sound ? REACTIONS[sound] : SILENT_BLOW;
    if (this.#isStill || !reaction) {
      return;
    }
    const strength = this.#board.showsBlows ? 0.6 : 1;
    const dots = (reaction.shake ?? 0) * strength;
    if (dots > this.#shakeLeft(nowMs)) {
      this.#shake = { dots, endMs: nowMs + SHAKE_MS };
    }
    if (at) {
      this.#strike(middleOf(at, this.#easel.layout), reaction, strength, nowMs);
    }
  }

  cameraAt(nowMs: number): Point {
    const { x, y } = placeOn(this.#camera, nowMs);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** The cell under a pixel of the canvas, if the board has one there. */
  cellAt(pixel: Point, nowMs: number): Point | undefined {
    const camera = this.cameraAt(nowMs);
    const { width, height } = this.#easel.layout.cell;
    const x = Math.floor((pixel.x + camera.x) / width);
    const y = Math.floor((pixel.y + camera.y) / height);
    return this.#field.at(x, y) && { x, y };
  }

  /** How long the picture will stay as it was drawn at this time. */
  restMs(nowMs: number): number {
    const endMs = Math.max(this.#camera.endMs, this.#shake.endMs);
    if (nowMs < endMs || this.#particles.isMoving || this.#cast.isMoving(nowMs)) {
      return 0;
    }
    const { weather, lights = [] } = this.#board;
    if (this.#isStill || !(weather || lights.length > 0)) {
      return Infinity;
    }
    return weather ? WEATHER_FRAME_MS : FLICKER_MS;
  }

  draw(nowMs: number): void {
    const { pen, layout } = this.#easel;
    const camera = this.#shaken(this.cameraAt(nowMs), nowMs);
    const frame = { ...this.#easel, camera, nowMs, isStill: this.#isStill };
    pen.resetTransform();
    pen.clearRect(0, 0, layout.width, layout.height);
    pen.translate(-camera.x, -camera.y);
    this.#tiles.draw(frame, this.#field);
    this.#cast.draw(frame);
    this.#drawAtmosphere(frame);
    drawMarks(frame, this.#marks);
    this.#particles.draw(frame);
  }

  #drawAtmosphere(frame: Frame): void {
    const { weather, darkness = 0, lights = [] } = this.#board;
    if (darkness > 0 || lights.length > 0) {
      const placed = lights.map((light) => ({
        ...light,
        ...this.#cast.carried(middleOf(light, frame.layout), frame.nowMs),
      }));
      this.#lighting.draw(frame, darkness, placed);
    }
    if (weather) {
      drawWeather(frame, weather);
    }
  }

  #strike(point: Point, reaction: Reaction, strength: number, nowMs: number): void {
    const { bursts = [], flash, dissolves } = reaction;
    const reach = pixelOf({ x: this.#board.isSquare ? 0.6 : 2, y: 0 }, this.#easel.layout).x;
    const vanished = dissolves && this.#cast.takeVanished(point, reach);
    if (vanished) {
      this.#particles.dissolve(vanished, nowMs);
    }
    if (flash && !this.#board.showsBlows) {
      this.#cast.flash(point, flash, nowMs);
    }
    for (const burst of bursts) {
      this.#particles.burst(point, { ...burst, count: Math.ceil(burst.count * strength) }, nowMs);
    }
  }

  #shakeLeft(nowMs: number): number {
    return (this.#shake.dots * Math.max(0, this.#shake.endMs - nowMs)) / SHAKE_MS;
  }

  #shaken({ x, y }: Point, nowMs: number): Point {
    const reach = this.#shakeLeft(nowMs) * this.#easel.layout.dot;
    const angle = (this.#shake.endMs - nowMs) / 11;
    return {
      x: x + Math.round(Math.cos(angle) * reach),
      y: y + Math.round(Math.sin(angle * 1.3) * reach),
    };
  }
}
