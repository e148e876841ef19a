import type { Colour, Point } from '@runelog/core';
import { type Figure, gapTo } from './figures.ts';
import type { Frame } from './frame.ts';
import { distance, type Glide, type Pace, placeOn, restingAt } from './glide.ts';

const FLASH_MS = 140;
const FLASH_OPACITY = 0.8;
/** An effect may be told a little after the scene that it belongs to. */
const REMEMBERED_MS = 250;

interface Actor {
  readonly figure: Figure;
  readonly glide: Glide;
  flash?: { readonly tint: Colour; readonly endMs: number };
}

export interface Move {
  readonly nowMs: number;
  readonly pace: Pace;
  /** Whatever goes further than this is put there at once. */
  readonly longest: number;
}

function follow(before: Actor | undefined, figure: Figure, move: Move): Actor {
  // Art of another size has its corner elsewhere, though the thing has not moved.
  const glides =
    before?.figure.width === figure.width &&
    before.figure.height === figure.height &&
    distance(before.figure, figure) <= move.longest;
  const glide = glides ? move.pace.redirect(before.glide, figure, move.nowMs) : restingAt(figure);
  return { figure, glide, flash: before?.flash };
}

/** The figures on the board, followed from scene to scene. */
export class Cast {
  #actors = new Map<string, Actor>();
  /** Those that have an id. */
  #named: Actor[] = [];
  #gone: { readonly figure: Figure; readonly atMs: number }[] = [];

  show(figures: readonly Figure[], move: Move): void {
    const before = this.#actors;
    this.#actors = new Map();
    for (const figure of figures) {
      let key = figure.id ?? `${figure.x} ${figure.y}`;
      while (this.#actors.has(key)) {
        key += '+';
      }
      this.#actors.set(key, follow(before.get(key), figure, move));
      before.delete(key);
    }
    this.#named = [...this.#actors.values()].filter(({ figure }) => figure.id !== undefined);
    this.#gone = [
      ...this.#gone.filter(({ atMs }) => move.nowMs - atMs < REMEMBERED_MS),
      ...[...before.values()].map(({ figure }) => ({ figure, atMs: move.nowMs })),
    ];
  }

  isMoving(nowMs: number): boolean {
    return this.#named.some(({ glide, flash }) => nowMs < Math.max(glide.endMs, flash?.endMs ?? 0));
  }

  flash(point: Point, tint: Colour, nowMs: number): void {
    const actor = this.#actorAt(point);
    if (actor) {
      actor.flash = { tint, endMs: nowMs + FLASH_MS };
    }
  }

  /** The largest thing that has just vanished within reach of a point. It is given only once. */
  takeVanished(point: Point, reach: number): Figure | undefined {
    const weightOf = ({ id, width, height }: Figure): number => width * height * (id ? 100 : 1);
    const [found] = this.#gone
      .filter(({ figure }) => figure.image && gapTo(figure, point) <= reach)
      .sort((one, other) => weightOf(other.figure) - weightOf(one.figure));
    this.#gone = this.#gone.filter((each) => each !== found);
    return found?.figure;
  }

  /** Where a point is for now, if it is carried by the figure that stands on it. */
  carried(point: Point, nowMs: number): Point {
    const { glide = restingAt(point) } = this.#actorAt(point) ?? {};
    const { x, y } = placeOn(glide, nowMs);
    return { x: point.x + x - glide.to.x, y: point.y + y - glide.to.y };
  }

  draw({ pen, paints, nowMs }: Frame): void {
    for (const { figure, glide, flash } of this.#actors.values()) {
      const { x, y } = placeOn(glide, nowMs);
      const { bitmap, image, background, width, height } = figure;
      const box = [Math.round(x), Math.round(y), width, height] as const;
      if (background) {
        pen.fillStyle = paints.style(background, 'wash');
        pen.fillRect(...box);
      }
      if (bitmap) {
        pen.drawImage(bitmap, ...box);
      }
      // It fades, so that a thing under steady fire can still be made out.
      if (image && flash && nowMs < flash.endMs) {
        pen.globalAlpha = (FLASH_OPACITY * (flash.endMs - nowMs)) / FLASH_MS;
        pen.drawImage(paints.image(image, flash), ...box);
        pen.globalAlpha = 1;
      }
    }
  }

  #actorAt(point: Point): Actor | undefined {
    return this.#named.findLast(({ figure }) => gapTo(figure, point) === 0);
  }
}
