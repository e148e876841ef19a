import { widthOf } from '@runelog/player';

/** The cell at which a text, or a pattern's match, starts on a screen. Of several rows, the last. */
export function placeOf(screen, text) {
  const rows = screen.split('\n');
  const indexIn = (row) => (typeof text === 'string' ? row.indexOf(text) : row.search(text));
  const y = rows.findLastIndex((row) => indexIn(row) >= 0);
  if (y < 0) {
    throw new Error(`${text} is not on the screen:\n${screen}`);
  }
  return { x: widthOf(rows[y].slice(0, indexIn(rows[y]))), y };
}
