import { fitted, widthOf } from '@runelog/player';

const NUMBER = /^-?[\d.]+%?$/;

/** Aligned columns, with those of numbers set to the right. No rows give no lines. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const columns = head.map((title, column) => {
    const cells = rows.flatMap((row) => row[column] ?? []);
    return {
      width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), title.length),
      isNumeric: cells.every((cell) => NUMBER.test(cell)),
    };
  });
  const line = (row: readonly string[]): string =>
    columns
      .map(({ width, isNumeric }, column) =>
        isNumeric ? (row[column] ?? '').padStart(width) : fitted(row[column] ?? '', width),
      )
      .join('  ')
      .trimEnd();
  return rows.length > 0 ? [head, ...rows].map(line) : [];
}
