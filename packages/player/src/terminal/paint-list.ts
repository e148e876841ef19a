import type { DialogRow } from '../display.ts';
import { widthOf } from '../text-layout.ts';
import type { Box, Frame } from './frame.ts';
import { paintRow, rowWidth } from './paint-row.ts';

const KEY_COLUMNS = 3;
/** The part of a row that its label keeps beside a note. */
const LABEL_SHARE = 0.35;

function withArrows(row: DialogRow): DialogRow {
  return row.isAdjustable ? { ...row, value: `< ${row.value} >` } : row;
}

export function listWidth(rows: readonly DialogRow[]): number {
  return rows.reduce((most, row) => Math.max(most, rowWidth(withArrows(row)) + KEY_COLUMNS), 0);
}

function paintColumns(frame: Frame, { x, y, width }: Box, row: DialogRow): void {
  if (row.note === undefined) {
    paintRow(frame, x, y, width, row);
    return;
  }
  const split = Math.floor(width * LABEL_SHARE);
  paintRow(frame, x, y, split - 1, { ...row, value: undefined });
  paintRow(frame, x + split, y, width - split, { ...row, icon: undefined, label: row.note });
}

/** A long list turns by whole pages, so that it stays put under a moving mouse. */
export function paintList(
  frame: Frame,
  box: Box,
  rows: readonly DialogRow[],
  selected?: number,
): void {
  const first = Math.max(0, selected ?? 0) - (Math.max(0, selected ?? 0) % box.height);
  const indent = rows.some(({ key }) => key) ? KEY_COLUMNS : 0;
  const hasIcons = selected !== undefined && rows.some(({ icon }) => icon);
  const spacer = hasIcons ? ({ glyph: ' ', colour: 'text' } as const) : undefined;
  const right = box.x + box.width;
  for (const [offset, row] of rows
    .slice(first, first + box.height)
    .map(withArrows)
    .entries()) {
    const line = { x: box.x + indent, y: box.y + offset, width: box.width - indent, height: 1 };
    const index = first + offset;
    const backArrow = row.isAdjustable ? right - widthOf(row.value ?? '') : Number.NaN;
    frame.write(box.x, line.y, row.key ? `${row.key})` : '', { colour: 'yellow' }, line.x);
    paintColumns(frame, line, { ...row, icon: row.icon ?? spacer });
    frame.zone({ ...line, x: box.x - 1, width: box.width + 2 }, (column) => ({
      kind: 'row',
      index,
      side: Math.abs(column - backArrow) <= 1 ? -1 : 1,
    }));
    if (index === selected) {
      frame.restyle(box.x - 1, line.y, box.width + 2, {
        fill: 'grey',
        colour: 'white',
        bold: true,
      });
    }
  }
  const arrow = (y: number, glyph: string, key: string): void => {
    frame.write(right + 1, y, glyph, { colour: 'white' });
    frame.zone({ x: right + 1, y, width: 1, height: 1 }, () => ({ kind: 'key', key }));
  };
  if (first > 0) {
    arrow(box.y, '^', 'pageup');
  }
  if (first + box.height < rows.length) {
    arrow(box.y + box.height - 1, 'v', 'pagedown');
  }
}
