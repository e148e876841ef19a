import { clamp } from '../../shared/numbers.ts';

// Positions, sizes and speeds are whole sub-pixels. x grows to the right and y downwards.

export const TICKS_PER_SECOND = 30;

export const PIXEL = 16;
/** Two pixels square, which a terminal shows as two columns of one row. */
export const TILE = 2 * PIXEL;

export const ROOM_COLUMNS = 40;
export const ROOM_ROWS = 20;

export const GRAVITY = 3;
export const FASTEST_FALL = 36;

export type Facing = -1 | 1;

/** `x` and `y` are its top left corner. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Velocity {
  readonly vx: number;
  readonly vy: number;
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function middleX({ x, width }: Box): number {
  return x + Math.floor(width / 2);
}

export function middleY({ y, height }: Box): number {
  return y + Math.floor(height / 2);
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}

/** The way that `from` must face to look at `to`. */
export function facingTowards(from: Box, to: Box): Facing {
  return middleX(to) < middleX(from) ? -1 : 1;
}

/** The box with this much added on every side. */
export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function approach(value: number, goal: number, most: number): number {
  return value + clamp(goal - value, -most, most);
}

/** Adding zero turns -0, which JSON cannot hold, into 0. */
export function times(amount: number, sign: number): number {
  return amount * sign + 0;
}
