import type { Colour } from '@runelog/core';
import type { Dialog, DialogRow, Paragraph } from '../display.ts';
import { clamp } from '../keys.ts';
import { widthOf, wrapAll } from '../text-layout.ts';
import type { Box, Frame } from './frame.ts';
import { paintRow, rowWidth } from './paint-row.ts';

/** The border and a space on each side. */
const PADDING = 4;
const KEY_COLUMNS = 3;
const FOOTER_ROWS = 2;
const NARROWEST = { menu: 56, banner: 52 };

function paintBorder(
  frame: Frame,
  box: Box,
  title: string,
  colour: Colour,
  centred: boolean,
): void {
  const { x, y, width, height } = box;
  const rule = '─'.repeat(width - 2);
  frame.clear(box);
  frame.write(x, y, `┌${rule}┐`, { colour });
  frame.write(x, y + height - 1, `└${rule}┘`, { colour });
  for (let row = y + 1; row < y + height - 1; row += 1) {
    frame.write(x, row, '│', { colour });
    frame.write(x + width - 1, row, '│', { colour });
  }
  const indent = centred ? Math.max(1, Math.floor((width - widthOf(title) - 2) / 2)) : 1;
  frame.write(x + indent, y, ` ${title} `, { colour, bold: true }, x + width - 1);
}

function paintRows(frame: Frame, box: Box, rows: readonly DialogRow[], selected?: number): void {
  const first = clamp((selected ?? 0) - Math.floor(box.height / 2), 0, rows.length - box.height);
  const indent = selected === undefined ? 0 : KEY_COLUMNS;
  const hasIcons = selected !== undefined && rows.some(({ icon }) => icon);
  const spacer = hasIcons ? ({ glyph: ' ', colour: 'text' } as const) : undefined;
  for (const [index, row] of rows.slice(first, first + box.height).entries()) {
    const y = box.y + index;
    frame.write(box.x, y, row.key ? `${row.key})` : '', { colour: 'yellow' }, box.x + indent);
    paintRow(frame, box.x + indent, y, box.width - indent, { ...row, icon: row.icon ?? spacer });
    if (first + index === selected) {
      frame.restyle(box.x - 1, y, box.width + 2, { fill: 'grey', colour: 'white', bold: true });
    }
  }
  if (first > 0) {
    frame.write(box.x + box.width + 1, box.y, '^', { colour: 'white' });
  }
  if (first + box.height < rows.length) {
    frame.write(box.x + box.width + 1, box.y + box.height - 1, 'v', { colour: 'white' });
  }
}

/** The wrapped text above the rows and below them, with the blank lines that set them apart. */
function textAround(dialog: Dialog, columns: number): { above: Paragraph[]; below: Paragraph[] } {
  const margin: Paragraph[] = dialog.style === 'banner' ? [[]] : [];
  const text = wrapAll(dialog.text, columns);
  const footer = wrapAll(dialog.footer ?? [], columns);
  const gap: Paragraph[] = text.length > 0 && dialog.rows.length > 0 ? margin : [];
  const filler: Paragraph[] = Array(Math.max(0, FOOTER_ROWS - footer.length)).fill([]);
  return {
    above: [...margin, ...text, ...gap],
    below: footer.length > 0 ? [...margin, ...footer, ...filler] : margin,
  };
}

export function paintDialog(frame: Frame, room: Box, dialog: Dialog): void {
  const { rows, selected, style } = dialog;
  const widest = rows.reduce((most, row) => Math.max(most, rowWidth(row) + KEY_COLUMNS), 0);
  const columns = Math.min(Math.max(widest, NARROWEST[style]), room.width - PADDING);
  const { above, below } = textAround(dialog, columns);
  const textRows = above.length + below.length + 2;
  const listRows = Math.min(rows.length, Math.max(1, room.height - textRows));
  const width = columns + PADDING;
  const height = Math.min(textRows + listRows, room.height);
  const isCentred = style === 'banner';
  const share = isCentred ? 2 : 1;
  const x = room.x + Math.floor((room.width - width) / share);
  const y = room.y + Math.floor((room.height - height) / share);

  paintBorder(frame, { x, y, width, height }, dialog.title, dialog.colour ?? 'sand', isCentred);
  const lines = [...above, ...Array<Paragraph>(listRows).fill([]), ...below];
  for (const [index, line] of lines.slice(0, height - 2).entries()) {
    frame.spans(x + 2, y + 1 + index, line);
  }
  const list = { x: x + 2, y: y + 1 + above.length, width: columns, height: listRows };
  paintRows(frame, list, rows, selected);
}
