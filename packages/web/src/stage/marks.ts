// Marks are faint washes with bright edges, so that the art shows through.
import type { Colour } from '@runelog/core';
import type { Mark } from '@runelog/player';
import type { Frame } from './frame.ts';
import { pixelOf } from './layout.ts';

const STYLES: Readonly<Record<Mark['style'], { colour: Colour; wash: number; edge: number }>> = {
  path: { colour: 'cyan', wash: 0.2, edge: 0.45 },
  area: { colour: 'orange', wash: 0.25, edge: 0.9 },
  hit: { colour: 'red', wash: 0.3, edge: 0 },
  cursor: { colour: 'white', wash: 0.12, edge: 1 },
};

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

function keyOf({ style, x, y }: Mark): string {
  return `${style} ${Math.round(x)} ${Math.round(y)}`;
}

/** Marks of one style that touch are outlined as one shape. */
export function drawMarks({ pen, layout, paints }: Frame, marks: readonly Mark[]): void {
  const { cell, dot } = layout;
  const marked = new Map(marks.map((mark) => [keyOf(mark), mark]));
  for (const mark of marked.values()) {
    const { colour, wash, edge } = STYLES[mark.style];
    const { x, y } = pixelOf({ x: Math.round(mark.x), y: Math.round(mark.y) }, layout);
    pen.fillStyle = paints.style(colour);
    pen.globalAlpha = wash;
    pen.fillRect(x, y, cell.width, cell.height);
    pen.globalAlpha = edge;
    for (const [across, down] of SIDES) {
      if (!marked.has(keyOf({ ...mark, x: mark.x + across, y: mark.y + down }))) {
        const left = across > 0 ? x + cell.width - dot : x;
        const top = down > 0 ? y + cell.height - dot : y;
        pen.fillRect(left, top, across ? dot : cell.width, down ? dot : cell.height);
      }
    }
  }
  pen.globalAlpha = 1;
}
