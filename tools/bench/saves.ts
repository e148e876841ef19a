// The screens that read saves, with few and with many.
import { statSync } from 'node:fs';
import { recorded } from './logs.ts';
import type { Figures, Input } from './probes/saves.ts';
import { probe } from './processes.ts';
import { printTable } from './report.ts';
import { GAMES, type Subject } from './subjects.ts';

const [FEW, MANY] = [20, 1000];

const { path } = recorded(GAMES[0] as Subject, 'bench');
const withSaves = await probe<Input, Figures>('saves');
const [few, many] = [withSaves({ path, count: FEW }), withSaves({ path, count: MANY })];
printTable(
  `In ms. Each save is a whole run of Designborne, of ${(statSync(path).size / 1e6).toFixed(2)} MB.`,
  ['', `${FEW} saves`, `${MANY} saves`, 'Ratio'],
  Object.entries(few.times).map(([name, ms]) => {
    const manyMs = many.times[name] ?? Number.NaN;
    return [name, ms, manyMs, manyMs / ms];
  }),
);
