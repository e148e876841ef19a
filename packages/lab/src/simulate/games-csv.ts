import { printable, UsageError } from '@runelog/core';
import { stringify } from 'csv-stringify/sync';
import type { GameResult } from './play.ts';

function fieldsOf(
  { outcome, steps, problem, cause, scores }: GameResult,
  prefix = '',
): [string, unknown][] {
  const named = Object.entries(scores).map(([name, value]): [string, unknown] => [
    `score_${name}`,
    value,
  ]);
  const fields = [
    ...Object.entries({
      outcome: outcome === 'playing' ? 'unfinished' : outcome,
      steps,
      problem,
      cause,
    }),
    ...named,
  ];
  return fields.map(([name, value]) => [prefix + name, value]);
}

/** Makes CSV lines of games as they come: a header, and then one row a game. */
export class GamesCsv {
  #columns: string[] | undefined;

  lines(games: readonly GameResult[], against?: readonly GameResult[]): string[] {
    const rows = games.map((result, index) => {
      const twin = against?.[index];
      return Object.fromEntries([
        ['seed', result.seed],
        ...fieldsOf(result),
        ...(twin ? fieldsOf(twin, 'against_') : []),
      ]);
    });
    const header = this.#columns === undefined;
    this.#columns ??= Object.keys(rows[0] ?? {});
    const stray = rows.flatMap(Object.keys).find((name) => !this.#columns?.includes(name));
    if (stray) {
      throw new UsageError(
        `The first game has no ${stray}, so the CSV has no column for it. Make the game's stats give the same names every time.`,
      );
    }
    // A seed or a cause that starts with "=" must not become a formula in a spreadsheet.
    const cast = { string: (text: string) => printable(text).replace(/^[=+\-@]/, "'$&") };
    return stringify(rows, { header, columns: this.#columns, cast }).split('\n').slice(0, -1);
  }
}
