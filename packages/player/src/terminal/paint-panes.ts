import type { Pane, TimelineBar } from '../display.ts';
import { clamp } from '../keys.ts';
import { wrap } from '../text-layout.ts';
import type { Box, Frame } from './frame.ts';

function paintPane(frame: Frame, box: Box, { title, colour, lines, focus }: Pane): void {
  const right = box.x + box.width;
  const room = box.height - 1;
  // No line before these can be in sight, and a step may have thousands.
  const skipped = Math.max(0, (focus ?? 0) - room);
  const rows = lines
    .slice(skipped, (focus ?? 0) + room + 1)
    .flatMap((line, index) =>
      wrap(line, box.width).map((spans) => ({ spans, line: skipped + index })),
    );
  const focusRow = rows.findIndex(({ line }) => line === focus);
  const top = clamp(focusRow - Math.floor(room / 2), 0, rows.length - room);
  const shown = rows.slice(top, top + room);

  frame.write(box.x, box.y, '─'.repeat(box.width), { colour: 'shadow' });
  frame.write(box.x, box.y, `${title} `, { colour: colour ?? 'white', bold: true }, right);
  for (const [row, { spans, line }] of shown.entries()) {
    frame.spans(box.x, box.y + 1 + row, spans, right);
    if (line === focus) {
      frame.restyle(box.x, box.y + 1 + row, box.width, { fill: 'shadow', bold: true });
    }
  }
  const unseen = lines.length - 1 - (shown.at(-1)?.line ?? lines.length);
  if (unseen > 0) {
    const more = ` ${unseen} more`;
    frame.write(right - more.length, box.y, more, { colour: 'yellow' });
  }
}

export function paintPanes(frame: Frame, box: Box, panes: readonly Pane[]): void {
  const shares = panes.reduce((total, { share }) => total + share, 0);
  let x = box.x;
  for (const pane of panes) {
    const width = Math.floor(((box.width - (panes.length - 1) * 2) * pane.share) / shares);
    paintPane(frame, { ...box, x, width }, pane);
    x += width + 2;
  }
}

/** Two rows: the bar with its marks, and the caption. */
export function paintTimeline(frame: Frame, y: number, timeline: TimelineBar): void {
  const { first, last, step, marks, caption } = timeline;
  const columnOf = (at: number): number =>
    Math.round(((at - first) / Math.max(1, last - first)) * (frame.columns - 1));
  frame.write(0, y, '─'.repeat(frame.columns), { colour: 'grey' });
  frame.write(0, y, '='.repeat(columnOf(step) + 1), { colour: 'blue' });
  for (const { step: at, glyph, colour } of marks) {
    frame.write(columnOf(at), y, glyph, { colour, bold: true });
  }
  frame.restyle(columnOf(step), y, 1, { fill: 'blue' });
  frame.spans(0, y + 1, caption);
  frame.zone({ x: 0, y, width: frame.columns, height: 1 }, (column) => ({
    kind: 'step',
    step: first + Math.round((column / (frame.columns - 1)) * (last - first)),
  }));
}
