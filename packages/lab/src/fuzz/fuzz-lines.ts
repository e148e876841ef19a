import { counted, type Game } from '@runelog/core';
import { table } from '@runelog/inspector';
import type { FuzzReport } from './fuzz.ts';

/** Two tables of the same columns side by side, to halve the height. */
function doubled(head: string[], rows: string[][]): string[] {
  const half = Math.ceil(rows.length / 2);
  const lines = table(
    [...head, ...head],
    rows.slice(0, half).map((row, index) => [...row, ...(rows[half + index] ?? [])]),
  );
  return lines.length > 0 ? [...lines, ''] : [];
}

function reachLine(
  what: string,
  total: number,
  gaps: readonly string[],
  member: string | undefined,
): string {
  const missed = gaps.length > 0 ? ` Never reached: ${gaps.join(', ')}.` : '';
  const caveat = member ? ` The game has no "${member}", so there may be others.` : '';
  return `Reached ${total - gaps.length} of ${total} ${what}.${missed}${caveat}`;
}

export function coverageLines(
  game: Game,
  { coverage, gaps, runs, steps, seed }: FuzzReport,
): string[] {
  const events = Object.entries(coverage.events).map(([type, count]) => [type, `${count}`]);
  const chances = Object.entries(coverage.chances).map(([name, sides]) => [
    name,
    ...sides.map(String),
  ]);
  const sides =
    Object.values(coverage.chances)
      .flat()
      .filter((count) => count > 0).length + gaps.chances.length;
  return [
    ...doubled(['Event', 'Times'], events),
    ...doubled(['Chance', 'Yes', 'No'], chances),
    `${game.id}, seed ${seed}: ${counted(runs, 'run')}, ${counted(steps, 'command')}.`,
    reachLine(
      'event types',
      events.length,
      gaps.events,
      game.eventTypes ? undefined : 'eventTypes',
    ),
    reachLine('sides of chances', sides, gaps.chances, game.chances ? undefined : 'chances'),
  ];
}
