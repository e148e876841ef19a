import ansi from 'ansi-escapes';
import { type Cell, sameStyle } from './cell.ts';
import type { Frame } from './frame.ts';
import type { Pen } from './pen.ts';

/**
 * The rows to write whole: those where a cluster of several characters has come or gone.
 * A terminal may draw one wider than it should be, over cells that seem unchanged.
 */
function unsureRows(frame: Frame, previous: Frame): Set<number> {
  const rows = new Set<number>();
  for (let index = 0; index < frame.cells.length; index += 1) {
    const { text } = frame.cells[index] as Cell;
    const old = previous.cells[index]?.text ?? '';
    if (text !== old && (text.length > 1 || old.length > 1)) {
      rows.add(Math.floor(index / frame.columns));
    }
  }
  return rows;
}

/** What to write to turn the screen from `previous` into `frame`: only the cells that changed. */
export function redraw(frame: Frame, previous: Frame | undefined, pen: Pen): string {
  const isComparable = previous?.columns === frame.columns && previous.rows === frame.rows;
  const unsure = isComparable ? unsureRows(frame, previous) : undefined;
  let output = '';
  let last: Cell | undefined;
  let cursor = -1;
  for (let index = 0; index < frame.cells.length; index += 1) {
    const cell = frame.cells[index] as Cell;
    const row = Math.floor(index / frame.columns);
    const old = isComparable && !unsure?.has(row) ? previous.cells[index] : undefined;
    if (cell.text === '' || (cell.text === old?.text && sameStyle(cell, old))) {
      continue;
    }
    const column = index % frame.columns;
    if (index !== cursor || column === 0) {
      output += ansi.cursorTo(column, row);
    }
    output += sameStyle(cell, last) ? cell.text : pen.codes(cell) + cell.text;
    last = cell;
    // Terminals disagree on the width of some glyphs, so after one the position is stated anew.
    cursor = cell.text <= '~' ? index + 1 : -1;
  }
  return output;
}
