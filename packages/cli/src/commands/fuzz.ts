import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { counted, type Game, type JsonObject, shellWord, UsageError } from '@runelog/core';
import {
  Corpus,
  coverageLines,
  DEFAULT_FUZZ_RUNS,
  type Find,
  fuzz as search,
  type Trail,
} from '@runelog/lab';
import { findLogs, writeNewFile } from '@runelog/store';
import { Catalogue, rulesFlag } from '../catalogue.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import type { CommonOptions } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withLogShown } from '../with-log.ts';
import { type WorkOptions, withWorkforce } from '../workforce.ts';

interface FuzzOptions extends CommonOptions, WorkOptions {
  readonly runs?: number;
  readonly seed: string;
  readonly corpus?: string;
  readonly out: string;
  readonly option?: JsonObject;
}

/** Logs of other games are passed over, so that the whole of `replays/` can be given. */
async function readCorpus(path: string, game: Game, seed: string): Promise<Trail[]> {
  const corpus = new Corpus(game, seed);
  for (const file of findLogs([path])) {
    await withLogShown(file, (log) => log.header.game === game.id && corpus.addLog(log));
  }
  if (corpus.trails.length === 0) {
    throw new UsageError(`${path} holds no log of ${game.id}.`);
  }
  return corpus.trails;
}

/** Named for what it shows and for its content, so that finding it again writes nothing. */
async function save(folder: string, { signature, log }: Find): Promise<string> {
  const words = signature.toLowerCase().match(/[a-z]{2,}/g) ?? ['find'];
  const digest = createHash('sha256').update(log).digest('hex').slice(0, 6);
  const path = join(folder, `${words.join('-').slice(0, 60)}-${digest}.jsonl`);
  if (!existsSync(path)) {
    await writeNewFile(path, [log]);
  }
  return path;
}

export async function fuzz(id: string, options: FuzzOptions): Promise<void> {
  const { runs = DEFAULT_FUZZ_RUNS, seed } = options;
  const game = await (await Catalogue.load(options)).named(id);
  const corpus =
    options.corpus === undefined ? undefined : await readCorpus(options.corpus, game, seed);
  const report = await withWorkforce(
    options,
    { total: runs, unit: 'runs' },
    ({ advance, ...work }) =>
      search(game, {
        ...work,
        runs,
        seed,
        corpus,
        options: options.option,
        onProgress: (sofar) => advance(sofar.runs),
      }),
  );
  const finds = [];
  for (const find of report.finds) {
    finds.push({
      problem: find.problem,
      commands: find.commands,
      log: await save(options.out, find),
    });
  }
  raiseExitCode(finds.length > 0 ? EXIT.finding : EXIT.ok);
  if (options.json) {
    return printJson({ ...report, finds });
  }
  const allClear =
    report.runs > 0 ? 'No law was broken.' : 'No batch was finished, so nothing is known.';
  return print([
    ...coverageLines(game, report),
    finds.length > 0 ? `${counted(finds.length, 'find')}:` : allClear,
    ...finds.flatMap(({ problem, commands, log }) => [
      '',
      `  ${problem}`,
      `  ${counted(commands.length, 'command')}${commands.length > 0 ? `, ending in "${commands.at(-1)}"` : ''}`,
      `  runelog verify ${shellWord(log)}${rulesFlag(options.rules)}`,
    ]),
  ]);
}
