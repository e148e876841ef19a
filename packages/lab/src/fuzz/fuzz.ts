import type { Game, JsonObject } from '@runelog/core';
import { inThisThread, type Runner } from '../batches/batch.ts';
import { inOrder } from '../batches/in-order.ts';
import { blankCoverage, type Coverage, type Gaps, gapsIn, mergeCoverage } from './coverage.ts';
import type { FuzzBatchResult } from './explorer.ts';
import type { Find } from './finds.ts';
import type { Trail } from './trail.ts';

export const DEFAULT_FUZZ_RUNS = 24_000;
/** Runs learn from the earlier runs of their batch, so a batch must not be small. */
const RUNS_PER_BATCH = 2000;

export interface FuzzOptions {
  readonly runs?: number;
  /** Default `1`. */
  readonly seed?: string;
  /** From `Corpus`. The default is games that the game's own bots play. */
  readonly corpus?: readonly Trail[];
  /** The game's own options. */
  readonly options?: JsonObject;
  readonly runner?: Runner;
  /** Stops early, with what is done so far. */
  readonly signal?: AbortSignal;
  onProgress?(report: FuzzReport): void;
}

export interface FuzzReport {
  readonly game: string;
  readonly seed: string;
  runs: number;
  steps: number;
  readonly coverage: Coverage;
  /** What was declared or half seen, and never reached. */
  gaps: Gaps;
  /** One for each distinct problem: the shortest that was met. */
  finds: Find[];
}

function withFinds(known: readonly Find[], fresh: readonly Find[]): Find[] {
  const shortest = new Map<string, Find>();
  for (const find of [...known, ...fresh]) {
    if (find.commands.length < (shortest.get(find.signature)?.commands.length ?? Infinity)) {
      shortest.set(find.signature, find);
    }
  }
  return [...shortest.values()];
}

/** Searches a game for broken laws. The report depends on the options, and not on the runner. */
export async function fuzz(game: Game, options: FuzzOptions = {}): Promise<FuzzReport> {
  const { runs = DEFAULT_FUZZ_RUNS, seed = '1', corpus, runner = inThisThread, signal } = options;
  const coverage = blankCoverage(game);
  const report: FuzzReport = {
    game: game.id,
    seed,
    runs: 0,
    steps: 0,
    coverage,
    gaps: gapsIn(coverage),
    finds: [],
  };

  function* tasks(): Generator<() => Promise<FuzzBatchResult>> {
    for (let first = 0; first < runs; first += RUNS_PER_BATCH) {
      const size = Math.min(RUNS_PER_BATCH, runs - first);
      yield () =>
        runner.run(game, {
          kind: 'fuzz',
          seed: `${seed}-${first}`,
          runs: size,
          corpus,
          options: options.options,
        });
    }
  }

  for await (const result of inOrder(tasks(), runner, signal)) {
    mergeCoverage(coverage, result.coverage);
    report.runs += result.runs;
    report.steps += result.steps;
    report.gaps = gapsIn(coverage);
    report.finds = withFinds(report.finds, result.finds);
    options.onProgress?.(report);
  }
  return report;
}
