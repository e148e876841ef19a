import { table } from '@runelog/inspector';

export type Cell = string | number;

function shown(cell: Cell): string {
  if (typeof cell === 'string') {
    return cell;
  }
  const decimals = cell >= 10 ? 1 : 2;
  return cell.toFixed(cell >= 100 || Number.isInteger(cell) ? 0 : decimals);
}

export function printTable(title: string, head: string[], rows: readonly Cell[][]): void {
  const cells = rows.map((row) => row.map(shown));
  console.log(['', title, ...table(head, cells)].join('\n'));
}

function judged(target: string, isMet: boolean): string {
  return isMet ? target : `${target} MISSED`;
}

export function atMost(target: number, ...figures: number[]): string {
  return judged(`<= ${shown(target)}`, Math.max(...figures) <= target);
}

export function atLeast(target: number, figure: number): string {
  return judged(`>= ${shown(target)}`, figure >= target);
}
