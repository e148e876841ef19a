import { counted } from '@runelog/core';
import { table } from '../table.ts';
import type { Odds } from './odds.ts';
import { sparkline } from './series.ts';
import type { RunStats, Stats } from './stats.ts';

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);
const rounded = (value: number): string => `${Math.round(value * 10) / 10}`;

function heading({ game, runs }: Stats): string {
  const total = (name: 'steps' | 'refused' | 'faults' | 'notes'): number =>
    sum(runs.map((run) => run[name]));
  const ended = (outcome: string): number => runs.filter((run) => run.outcome === outcome).length;
  const [only] = runs;
  const outcome =
    runs.length === 1 && only
      ? `seed ${only.seed}, ${only.outcome.replace('playing', 'unfinished')}`
      : `${runs.length} runs: ${ended('won')} won, ${ended('lost')} lost, ${ended('playing')} unfinished`;
  const totals = [
    counted(total('steps'), 'step'),
    `${total('refused')} refused`,
    counted(total('faults'), 'fault'),
    counted(total('notes'), 'note'),
  ];
  return `${game}, ${outcome}; ${totals.join(', ')}`;
}

function scoreColumns(runs: readonly RunStats[], name: string): string[] {
  const values = runs.map(({ scores }) => scores[name] ?? 0).sort((left, right) => left - right);
  const figures =
    runs.length === 1 ? values : [sum(values) / runs.length, values[0] ?? 0, values.at(-1) ?? 0];
  return figures.map(rounded);
}

function scoreLines({ runs, charts }: Stats, isAscii: boolean): string[] {
  const head = runs.length === 1 ? ['At the end'] : ['Mean', 'Least', 'Most'];
  const rows = Object.entries(charts).map(([name, values]) => [
    name,
    ...scoreColumns(runs, name),
    sparkline(values, isAscii),
  ]);
  return table(['Score', ...head, 'From start to end'], rows);
}

function oddsRow({ label, statedPercent, draws, successes, isSuspect, pValue }: Odds): string[] {
  const flag = isSuspect ? `DISAGREES (p = ${pValue.toPrecision(1)})` : '';
  return [
    label,
    `${statedPercent}%`,
    `${((100 * successes) / draws).toFixed(1)}%`,
    `${draws}`,
    flag,
  ];
}

export function statsLines(stats: Stats, isAscii = false): string[] {
  const events = Object.entries(stats.events).map(([type, count]) => [type, `${count}`]);
  const half = Math.ceil(events.length / 2);
  const eventRows = events
    .slice(0, half)
    .map((row, index) => [...row, ...(events[half + index] ?? [])]);
  const sections = [
    scoreLines(stats, isAscii),
    table(['Chance', 'Stated', 'Observed', 'Draws', ''], stats.odds.map(oddsRow)),
    table(['Event', 'Total', 'Event', 'Total'], eventRows),
  ];
  return [heading(stats), ...sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []))];
}
