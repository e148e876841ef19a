import { counted } from '@runelog/core';
import { sparkline, table } from '@runelog/inspector';
import type { Estimate, Spread } from './figures.ts';
import type { SimulationReport } from './simulate.ts';
import type { PairedDifference, Summary } from './summary.ts';

const BAR_COLUMNS = 40;
/** With fewer games than this, the normal interval of a mean is too narrow to trust. */
const FEWEST_FOR_A_VERDICT = 30;

const rounded = (value: number): string => `${Math.round(value * 10) / 10 + 0}`;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function bar(count: number, largest: number, isAscii: boolean): string {
  return (isAscii ? '#' : '█').repeat(Math.ceil((count / largest) * BAR_COLUMNS));
}

function outcomeLines({ won, lost, unfinished, winRate, faulty }: Summary): string[] {
  const interval = `${percent(winRate.low)} to ${percent(winRate.high)}`;
  const faults = `PROBLEMS ended ${counted(faulty.games, 'game')} early. With the seed ${faulty.seed}, ${faulty.problem}`;
  return [
    `Win rate ${percent(winRate.value)} (95% interval ${interval}): ${won} won, ${lost} lost, ${unfinished} unfinished`,
    ...(faulty.games > 0 ? [faults] : []),
  ];
}

function lengthTable({ histogram }: Spread, isAscii: boolean): string[] {
  const largest = Math.max(...histogram.map(({ count }) => count));
  const rows = histogram.map(({ from, to, count }) => [
    to - from === 1 ? `${from}` : `${from} to ${to - 1}`,
    `${count}`,
    bar(count, largest, isAscii),
  ]);
  return table(['Steps', 'Games', ''], rows);
}

function causeTable({ causes }: Summary, isAscii: boolean): string[] {
  const largest = (causes[0]?.games ?? 1) * 2;
  const rows = causes.map(({ cause, games, seed }) => [
    cause,
    `${games}`,
    seed,
    bar(games, largest, isAscii),
  ]);
  return table(['Cause of death', 'Games', 'A seed', ''], rows);
}

function scoreTable({ length, scores }: Summary, isAscii: boolean): string[] {
  const rows = Object.entries({ steps: length, ...scores }).map(
    ([name, { mean, least, median, most, histogram }]) => [
      name,
      ...[mean.value, least, median, most].map(rounded),
      sparkline(
        histogram.map(({ count }) => count),
        isAscii,
      ),
    ],
  );
  return table(['Figure', 'Mean', 'Least', 'Median', 'Most', 'Spread'], rows);
}

function differenceTable(own: Summary, other: Summary, difference: PairedDifference): string[] {
  const row = (
    name: string,
    values: number[],
    { value, low, high }: Estimate,
    format = rounded,
  ): string[] => [
    name,
    ...[...values, value].map(format),
    `${format(low)} to ${format(high)}`,
    own.games >= FEWEST_FOR_A_VERDICT && (low > 0 || high < 0) ? 'differs' : '',
  ];
  const meansOf = (name: string): number[] =>
    [own, other].map(({ scores }) => scores[name]?.mean.value ?? 0);
  const rows = [
    row('win rate', [own.winRate.value, other.winRate.value], difference.winRate, percent),
    row('steps', [own.length.mean.value, other.length.mean.value], difference.length),
    ...Object.entries(difference.scores).map(([name, change]) => row(name, meansOf(name), change)),
  ];
  return [
    ...table(['Paired', 'These', 'Other', 'Change', '95% interval', ''], rows),
    `The other rules win ${counted(difference.gained, 'seed')} that these do not, and lose ${difference.lost} that these win.`,
  ];
}

export function simulationLines(report: SimulationReport, isAscii = false): string[] {
  const { game, bot, seed, games, steps, against, difference } = report;
  if (games === 0) {
    return [`${game}, bot ${bot}: no game was finished.`];
  }
  const sections = [
    [
      `${game}, bot ${bot}, seeds ${seed}-1 to ${seed}-${games}: ${counted(games, 'game')}, ${counted(steps, 'step')}`,
      ...outcomeLines(report),
    ],
    lengthTable(report.length, isAscii),
    causeTable(report, isAscii),
    scoreTable(report, isAscii),
    against ? ['Under the other rules:', ...outcomeLines(against)] : [],
    against && difference ? differenceTable(report, against, difference) : [],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}
