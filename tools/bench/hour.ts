// An hour of each game: the time from a key to its frame, and the memory.
// For some games alone: npx tsx tools/bench/hour.ts [GAME...]
import { games } from '@runelog/rules';
import type { Figures, Input } from './probes/hour.ts';
import { MOST_MEGABYTES, probe } from './processes.ts';
import { atMost, type Cell, printTable } from './report.ts';
import { chosen, GAMES } from './subjects.ts';

const KEY_MS = 5;
const WALKING = [...'hjklyubn.'];

/** `tickPercent` is the share of a tick's time that it may take, with its frame. */
const HOURS: Readonly<Record<string, Omit<Input, 'subject'> & { tickPercent?: number }>> = {
  designborne: {
    steps: 10_000,
    playing: [...WALKING, ...'gvd'],
    looking: [...'itx'],
    looksEvery: 20,
  },
  'final-reality': { steps: 10_000, playing: ['enter'], looking: ['right', 'left'], looksEvery: 5 },
  wayfarer: {
    steps: 10_000,
    playing: [...WALKING, ...'wer'],
    looking: [...'itxm'],
    looksEvery: 20,
  },
  'lane-defence': {
    steps: 36_000,
    playing: [],
    looking: [...'hjkl12m'],
    looksEvery: 20,
    tickPercent: 10,
  },
  'meow-knight': {
    steps: 108_000,
    playing: [],
    looking: ['tab'],
    looksEvery: 2000,
    tickPercent: 25,
  },
};

const playFor = await probe<Input, Figures>('hour');
const keyRows: Cell[][] = [];
const tickRows: Cell[][] = [];
for (const subject of chosen(GAMES)) {
  const { id } = subject;
  const { tickPercent, ...hour } = HOURS[id] as (typeof HOURS)[string];
  const { keys, ticks, peakMegabytes } = playFor({ subject, ...hour });
  keyRows.push([
    ...[id, hour.steps, keys.count, keys.median, keys.slow, atMost(KEY_MS, keys.slow)],
    ...[peakMegabytes, atMost(MOST_MEGABYTES, peakMegabytes)],
  ]);
  const clock = games.find((game) => game.id === id)?.clock;
  if (clock && tickPercent) {
    const percent = (ms: number): number => (ms * clock.ticksPerSecond) / 10;
    const slow = percent(ticks.slow);
    tickRows.push([id, ticks.count, percent(ticks.median), slow, atMost(tickPercent, slow)]);
  }
}
printTable(
  'From a key to its frame, in ms, and the memory',
  ['', 'Steps', 'Keys', 'Median', '99th', 'Target', 'Peak MB', 'Target'],
  keyRows,
);
printTable(
  "A tick with its frame, in percent of a tick's time",
  ['', 'Ticks', 'Median', '99th', 'Target'],
  tickRows,
);
