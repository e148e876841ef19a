import { type Game, type Log, RunelogError } from '@runelog/core';
import { BadExpression } from '@runelog/inspector';
import { findLogs } from '@runelog/store';
import { Catalogue } from './catalogue.ts';
import type { CommonOptions } from './options.ts';
import { progress, progressThrough, reportError } from './output.ts';

type Work<Result> = (
  log: Log,
  game: Game,
  onProgress: (fraction: number) => void,
) => Result | Promise<Result>;

interface Harvest<Result> {
  readonly results: Result[];
  /** The logs that could not be read. Each has been reported, and has raised the exit code. */
  readonly errors: { log: string; error: string }[];
}

/** Works through files and folders of logs. One that cannot be read does not stop the others. */
export async function eachLog<Result>(
  paths: readonly string[],
  options: CommonOptions,
  work: Work<Result>,
): Promise<Harvest<Result>> {
  const catalogue = await Catalogue.load(options);
  const harvest: Harvest<Result> = { results: [], errors: [] };
  const showProgress = progress();
  for (const path of findLogs(paths)) {
    const onProgress = progressThrough(path, showProgress);
    try {
      const result = catalogue.open(path, (log, game) => work(log, game, onProgress), showProgress);
      harvest.results.push(await result);
    } catch (error) {
      // A bad question is bad for every log, so it is not put to the others.
      if (!(error instanceof RunelogError) || error instanceof BadExpression) {
        throw error;
      }
      reportError(error);
      harvest.errors.push({ log: path, error: error.message });
    }
  }
  return harvest;
}
