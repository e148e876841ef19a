import type { Point } from '@runelog/core';
import type { Layout } from './layout.ts';
import type { Paints } from './paints.ts';
import type { Pen } from './surface.ts';

/** What stays the same from frame to frame, until the window or the settings change. */
export interface Easel {
  readonly pen: Pen;
  readonly layout: Layout;
  readonly paints: Paints;
}

/** The pen's origin is the board's corner, and `camera` is the canvas's. */
export interface Frame extends Easel {
  readonly camera: Point;
  readonly nowMs: number;
  readonly isStill: boolean;
}
