import type { Panel } from '@runelog/core';
import type { Box, Frame } from './frame.ts';
import { paintPicture } from './paint-picture.ts';
import { paintRow } from './paint-row.ts';

function heightOf({ title, art, rows }: Panel): number {
  return (title ? 1 : 0) + (art?.ascii.length ?? 0) + rows.length;
}

/** Where the panels do not fit, the blank lines between them go first, and then their art. */
function fitting(panels: readonly Panel[], room: number): { shown: readonly Panel[]; gap: number } {
  const height = panels.reduce((total, panel) => total + heightOf(panel), 0);
  if (height <= room) {
    return { shown: panels, gap: Number(height + panels.length - 1 <= room) };
  }
  const hasMoreThanArt = ({ art, rows }: Panel): boolean => !art || rows.length > 0;
  const shown = panels.filter(hasMoreThanArt).map((panel) => ({ ...panel, art: undefined }));
  return panels.some(({ art }) => art) ? fitting(shown, room) : { shown, gap: 0 };
}

export function paintPanels(frame: Frame, box: Box, panels: readonly Panel[]): void {
  const { x, width } = box;
  const bottom = box.y + box.height;
  const { shown, gap } = fitting(panels, box.height);
  let y = box.y;
  for (const { title, art, rows } of shown) {
    if (rows.length > 1 && bottom - y < (title ? 3 : 2)) {
      // None of its rows would show.
      return;
    }
    if (title && y < bottom) {
      frame.write(x, y, title, { colour: 'sand', bold: true }, x + width);
      y += 1;
    }
    if (art) {
      frame.within(box, () => paintPicture(frame, { x, y, art }));
      y += art.ascii.length;
    }
    const room = Math.max(0, bottom - y);
    const more = { label: `and ${rows.length - room + 1} more`, colour: 'grey' } as const;
    const kept = rows.length > room ? [...rows.slice(0, room - 1), more].slice(0, room) : rows;
    for (const row of kept) {
      paintRow(frame, x, y, width, row);
      frame.zone({ x, y, width, height: 1 }, () => ({ kind: 'panel', row }));
      y += 1;
    }
    y += gap;
  }
}
