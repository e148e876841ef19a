import type { Extent } from './layout.ts';

export type Pen = CanvasRenderingContext2D;
export type Bitmap = HTMLCanvasElement;

/** Sizes and clears a canvas, or a new one. Its pen never smooths what it scales. */
export function surface({ width, height }: Extent, canvas = document.createElement('canvas')): Pen {
  canvas.width = Math.max(1, width);
  canvas.height = Math.max(1, height);
  const pen = canvas.getContext('2d') as Pen;
  pen.imageSmoothingEnabled = false;
  return pen;
}

/** The remainder that is never negative. */
export function wrapped(value: number, length: number): number {
  return ((value % length) + length) % length;
}
