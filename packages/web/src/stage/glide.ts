import type { Point } from '@runelog/core';
import { clamp } from '@runelog/player';

const TURN_MS = 90;
/** Scenes that come faster than this are the ticks of a clock, or a held key. */
const SLOWEST_TICK_MS = 140;

/** A straight way from one point to another, at an even speed. */
export interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly startMs: number;
  readonly endMs: number;
}

export function restingAt(to: Point): Glide {
  return { from: to, to, startMs: -1, endMs: 0 };
}

export function placeOn({ from, to, startMs, endMs }: Glide, nowMs: number): Point {
  const left = 1 - clamp((nowMs - startMs) / (endMs - startMs), 0, 1);
  return { x: to.x + (from.x - to.x) * left, y: to.y + (from.y - to.y) * left };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Makes each glide last until the next movement is due. */
export class Pace {
  #movedMs = -Infinity;
  #stepMs = TURN_MS;

  /** Turns a glide to a new goal, from wherever it has got to. */
  redirect(glide: Glide, to: Point, nowMs: number): Glide {
    if (distance(glide.to, to) === 0) {
      return glide;
    }
    this.#note(nowMs);
    return { from: placeOn(glide, nowMs), to, startMs: nowMs, endMs: nowMs + this.#stepMs };
  }

  #note(nowMs: number): void {
    const gapMs = nowMs - this.#movedMs;
    if (gapMs > 0) {
      this.#stepMs = gapMs > SLOWEST_TICK_MS ? TURN_MS : (this.#stepMs + gapMs) / 2;
      this.#movedMs = nowMs;
    }
  }
}
