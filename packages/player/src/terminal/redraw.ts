import ansi from 'ansi-escapes';
import type { Cell, Frame, Style } from './frame.ts';
import type { Pen } from './pen.ts';

function sameStyle(left: Style, right: Style | undefined): boolean {
  return (
    right !== undefined &&
    left.colour === right.colour &&
    left.wash === right.wash &&
    left.fill === right.fill &&
    left.under === right.under &&
    left.bold === right.bold
  );
}

/** What to write to turn the screen from `previous` into `frame`: only the cells that changed. */
export function redraw(frame: Frame, previous: Frame | undefined, pen: Pen): string {
  const isComparable = previous?.columns === frame.columns && previous.rows === frame.rows;
  let output = '';
  let last: Cell | undefined;
  let cursor = -1;
  for (const [index, cell] of frame.cells.entries()) {
    const old = isComparable ? previous.cells[index] : undefined;
    if (cell.text === '' || (cell.text === old?.text && sameStyle(cell, old))) {
      continue;
    }
    const column = index % frame.columns;
    if (index !== cursor || column === 0) {
      output += ansi.cursorTo(column, Math.floor(index / frame.columns));
    }
    output += sameStyle(cell, last) ? cell.text : pen.codes(cell) + cell.text;
    last = cell;
    // Terminals disagree on the width of some glyphs, so after one the position is stated anew.
    cursor = cell.text <= '~' ? index + 1 : -1;
  }
  return output;
}
