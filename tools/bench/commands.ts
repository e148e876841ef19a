// Every command that reads or writes a log, on a short log and a long one of each game.
// For some games alone: npx tsx tools/bench/commands.ts [GAME...]
import { statSync, writeFileSync } from 'node:fs';
import { LogReader } from '@runelog/core';
import { withLog } from '@runelog/store';
import { shortAndLong } from './logs.ts';
import { median, repeated } from './measure.ts';
import { OPERATIONS, type Operation, taskFor } from './operations.ts';
import type * as Library from './probes/library.ts';
import type * as Viewer from './probes/viewer.ts';
import { BIN, BUILD, type Cost, MOST_MEGABYTES, probe, runNode } from './processes.ts';
import { atMost, type Cell, printTable } from './report.ts';
import { ARENA, chosen, GAMES, rulesFlag, type Sample } from './subjects.ts';

const ROUNDS = 5;
const MOST_MS = 300;
/** How much longer a seek may take on the long log, and any other work for each byte of it. */
const MOST_RATIO = 1.5;
const HEAD = ['', 'ms, short', 'ms, long', 'Ratio', 'Target', 'µs a step', 'Peak MB', 'Target'];

const throughLibrary = await probe<Library.Input, Library.Figures>('library');
const inViewer = await probe<Sample, Viewer.Figures>('viewer');

const megabytesOf = ({ path }: Sample): number => statSync(path).size / 1e6;

function writeScript({ path, script }: Sample): Promise<void> {
  return withLog(path, (log) => {
    const commands = Array.from(new LogReader(log), (record) => 'cmd' in record && record.cmd);
    writeFileSync(script, commands.filter(Boolean).join('\n'));
  });
}

async function throughCommand({ words, status, seeks }: Operation, sample: Sample): Promise<Cost> {
  const run = (round: number): Cost =>
    runNode([BIN, ...words(taskFor(sample, round)), ...rulesFlag(sample.subject)], { status });
  const costs = await repeated(ROUNDS, run, seeks ? Infinity : MOST_MS);
  return {
    ms: median(costs.map(({ ms }) => ms)),
    peakMegabytes: Math.max(...costs.map(({ peakMegabytes }) => peakMegabytes)),
  };
}

async function measure(short: Sample, long: Sample): Promise<Cell[][]> {
  const row = (name: string, few: Cost, many: Cost, seeks = false): Cell[] => {
    const ratio = many.ms / few.ms;
    const peak = Math.max(few.peakMegabytes, many.peakMegabytes);
    const target = atMost(MOST_RATIO * (seeks ? 1 : megabytesOf(long) / megabytesOf(short)), ratio);
    const perStep = (many.ms * 1000) / long.steps;
    return [name, few.ms, many.ms, ratio, target, perStep, peak, atMost(MOST_MEGABYTES, peak)];
  };
  const rows: Cell[][] = [];
  for (const operation of OPERATIONS) {
    const { name, seeks, call } = operation;
    const [few, many] = [
      await throughCommand(operation, short),
      await throughCommand(operation, long),
    ];
    rows.push(row(name, few, many, seeks));
    if (call) {
      const called = throughLibrary({ build: BUILD, name, samples: [short, long] });
      const [fewMs = 0, manyMs = 0] = called.times;
      rows.push(row('  library', { ...called, ms: fewMs }, { ...called, ms: manyMs }, seeks));
    }
  }
  const [few, many] = [inViewer(short), inViewer(long)];
  return [
    ...rows,
    row('viewer, go to a step', { ...few, ms: few.seek }, { ...many, ms: many.seek }, true),
    row('viewer, step back', { ...few, ms: few.back }, { ...many, ms: many.back }, true),
  ];
}

const inWords = (sample: Sample): string =>
  `${sample.steps} steps (${megabytesOf(sample).toFixed(2)} MB)`;

for (const subject of chosen([ARENA, ...GAMES])) {
  const [short, long] = shortAndLong(subject);
  await Promise.all([short, long].map(writeScript));
  const title = `${subject.id}: ${inWords(short)} against ${inWords(long)}`;
  printTable(title, HEAD, await measure(short, long));
}
