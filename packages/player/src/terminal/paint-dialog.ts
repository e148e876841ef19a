import type { Colour, TableRow } from '@runelog/core';
import { type Dialog, type Paragraph, paragraph } from '../display.ts';
import { fitted, widthOf, wrap, wrapAll } from '../text-layout.ts';
import type { Box, Frame } from './frame.ts';
import { listWidth, paintList } from './paint-list.ts';

/** The border and a space on each side. */
const PADDING = 4;
const FOOTER_ROWS = 2;
/** Blank lines give way before a list is cut to fewer rows than this. */
const AMPLE_ROWS = 12;
const NARROWEST = { menu: 56, banner: 52, sheet: 74 };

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

function padded(lines: readonly Paragraph[], height: number): Paragraph[] {
  return Array.from({ length: height }, (_, row) => lines[row] ?? []);
}

function tableLines(table: readonly TableRow[] = [], columns: number): Paragraph[] {
  const count = table.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const width = Math.floor(columns / count);
  return table.map(({ cells, colour }, index) =>
    cells.map((cell) => ({
      text: `${fitted(cell, width - 1)} `,
      colour: colour ?? (index === 0 ? 'grey' : 'text'),
    })),
  );
}

/** Room for the longest detail, so that the rows stay put as the selection moves over them. */
function footerOf(
  { style, rows, selected = 0, footer = [] }: Dialog,
  columns: number,
): Paragraph[] {
  const lines = wrapAll(footer, columns);
  const heights =
    style === 'sheet'
      ? []
      : [lines, ...rows.map(({ detail = '' }) => wrap(paragraph(detail), columns))].map(
          ({ length }) => length,
        );
  const height = lines.length > 0 ? Math.max(FOOTER_ROWS, ...heights) : 0;
  const tableHeight = rows.reduce((most, { table = [] }) => Math.max(most, table.length), 0);
  return [
    ...padded(lines, height),
    ...padded(tableLines(rows[selected]?.table, columns), tableHeight),
  ];
}

/** The wrapped text above the rows and below them, with the blank lines that set them apart. */
function textAround(
  dialog: Dialog,
  columns: number,
  isRoomy: boolean,
): { above: Paragraph[]; below: Paragraph[] } {
  const margin: Paragraph[] = dialog.style !== 'menu' && isRoomy ? [[]] : [];
  const { typed } = dialog;
  const field = typed === undefined ? [] : [[...paragraph(typed, 'white'), { text: '_' }]];
  const text = wrapAll([...dialog.text, ...field], columns);
  const footer = footerOf(dialog, columns);
  const gap: Paragraph[] = text.length > 0 && dialog.rows.length > 0 ? margin : [];
  return {
    above: [...margin, ...text, ...gap],
    below: footer.length > 0 ? [...margin, ...footer] : margin,
  };
}

export function paintDialog(frame: Frame, room: Box, dialog: Dialog): void {
  const { rows, selected, style } = dialog;
  const widest = style === 'sheet' ? 0 : listWidth(rows);
  const columns = Math.min(Math.max(widest, NARROWEST[style]), room.width - PADDING);
  const roomy = textAround(dialog, columns, true);
  const wanted = roomy.above.length + roomy.below.length + Math.min(rows.length, AMPLE_ROWS) + 2;
  const { above, below } = wanted <= room.height ? roomy : textAround(dialog, columns, false);
  const textRows = above.length + below.length + 2;
  const listRows = Math.min(rows.length, Math.max(1, room.height - textRows));
  const width = columns + PADDING;
  const height = Math.min(textRows + listRows, room.height);
  const isCentred = style !== 'menu';
  const share = isCentred ? 2 : 1;
  const x = room.x + Math.floor((room.width - width) / share);
  const y = room.y + Math.floor((room.height - height) / share);

  frame.zone({ x, y, width, height }, () => ({ kind: 'dialog' }));
  paintBorder(frame, { x, y, width, height }, dialog.title, dialog.colour ?? 'sand', isCentred);
  const lines = [...above, ...Array<Paragraph>(listRows).fill([]), ...below];
  for (const [index, line] of lines.slice(0, height - 2).entries()) {
    frame.spans(x + 2, y + 1 + index, line);
  }
  const list = { x: x + 2, y: y + 1 + above.length, width: columns, height: listRows };
  paintList(frame, list, rows, selected);
}
