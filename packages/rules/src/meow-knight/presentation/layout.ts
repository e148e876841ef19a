// A board tile is one pixel wide and two high. The status line lies over the room.

import type { Art, Label, Picture, Point } from '@runelog/core';
import { clamp } from '../../shared/numbers.ts';
import { widthOf } from '../../shared/presentation/art.ts';
import { type Box, bottomOf, middleX, middleY, PIXEL, ROOM_COLUMNS, TILE } from '../state/space.ts';

export const BOARD_WIDTH = (ROOM_COLUMNS * TILE) / PIXEL;
export const ROOM_TOP = 1;

/** A part of the board's overlay. */
export interface Figure {
  readonly pictures?: readonly Picture[];
  readonly labels?: readonly Label[];
}

export function cornerOf({ x, y }: Point): Point {
  return { x: x / PIXEL, y: ROOM_TOP + y / TILE };
}

/** The board tile that holds the middle of a box. */
export function cellOf(box: Box): Point {
  const { x, y } = cornerOf({ x: middleX(box), y: middleY(box) });
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** One pixel, around a position. */
export function dotAt({ x, y }: Point): Box {
  return { x: x - PIXEL / 2, y: y - PIXEL / 2, width: PIXEL, height: PIXEL };
}

/** Art in the middle of a box, with its last row on the box's bottom edge. */
export function standing(art: Art, box: Box): Picture {
  const { x, y } = cornerOf({ x: box.x + box.width / 2, y: bottomOf(box) });
  return { x: x - widthOf(art) / 2, y: y - art.pixels.length / 2, art };
}

/** Art over a picture, with a pixel between them. */
export function above(art: Art, under: Picture): Picture {
  const x = under.x + Math.floor((widthOf(under.art) - widthOf(art)) / 2);
  return { x, y: Math.max(ROOM_TOP, under.y - (art.pixels.length + 1) / 2), art };
}

export function looped(frames: readonly Art[], ticks: number, ticksEach: number): Art {
  return frames[Math.floor(ticks / ticksEach) % frames.length] as Art;
}

/** The frame that is `progress` of the way, from 0 to 1, through frames that play once. */
export function playedOnce(frames: readonly Art[], progress: number): Art {
  return frames[Math.min(frames.length - 1, Math.floor(progress * frames.length))] as Art;
}

export function progressOf(tick: number, since: number, until: number): number {
  return clamp((tick - since) / Math.max(1, until - since), 0, 1);
}

/** True for `ticksEach` ticks, and then false for as many. */
export function isLit(ticks: number, ticksEach: number): boolean {
  return Math.floor(ticks / ticksEach) % 2 === 0;
}

const FLASH_TICKS = 3;

export function wasJustHit({ hurtAt }: { hurtAt?: number }, tick: number): boolean {
  return tick - (hurtAt ?? -Infinity) < FLASH_TICKS;
}

export function centred(y: number, label: string, style: Partial<Label> = {}): Label {
  return { x: 0, y, width: BOARD_WIDTH, label, isCentred: true, ...style };
}
