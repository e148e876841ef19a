// After an intended change of rules: plays again the commands of each log that no longer verifies,
// writes the new log over it, and shows what changed. Usage: npm run rerecord [-- LOG|DIR...]
import { renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type Game,
  type Log,
  memorySource,
  printable,
  RunelogError,
  readHeader,
} from '@runelog/core';
import {
  compareLogs,
  differenceLines,
  differences,
  divergenceLines,
  type RunStats,
  rerecord,
  StatsCollector,
  verify,
} from '@runelog/inspector';
import { findLogs, writeNewFile } from '@runelog/store';
import { Catalogue } from '../packages/cli/src/catalogue.ts';

function totalsOf(log: Log, game: Game): Partial<RunStats> {
  const { outcome, steps, refused, faults, scores } = new StatsCollector(game).add(log);
  return { outcome, steps, refused, faults, scores };
}

function changeLines(old: Log, fresh: Log, game: Game): string[] {
  const { divergences } = compareLogs(old, fresh, game);
  return [
    ...divergences.flatMap(divergenceLines).map((line) => `  ${line}`),
    ...differenceLines(differences(totalsOf(old, game), totalsOf(fresh, game))),
  ];
}

async function replace(path: string, text: readonly string[]): Promise<void> {
  const draft = join(dirname(path), `.${process.pid}-${basename(path)}`);
  await writeNewFile(draft, text);
  renameSync(draft, path);
}

async function refresh(log: Log, game: Game): Promise<string[]> {
  const { name } = log.source;
  const { failure, damage } = verify(log, game, { strict: true });
  if (damage) {
    throw new RunelogError(damage);
  }
  if (!failure) {
    return [`${name}: unchanged`];
  }
  const text = rerecord(log, game);
  const changes = changeLines(log, readHeader(memorySource(name, text.join(''))), game);
  await replace(name, text);
  return [`${name}: recorded again (A is the old log, B the new)`, ...changes];
}

const { values, positionals } = parseArgs({
  options: { rules: { type: 'string' } },
  allowPositionals: true,
});
const catalogue = await Catalogue.load(values);
for (const path of findLogs(positionals.length > 0 ? positionals : ['replays'])) {
  const lines = await catalogue.open(path, refresh).catch((error) => {
    if (!(error instanceof RunelogError)) {
      throw error;
    }
    process.exitCode = 1;
    return [error.message];
  });
  console.log(lines.map(printable).join('\n'));
}
