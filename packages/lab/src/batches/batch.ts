import { setImmediate } from 'node:timers/promises';
import { type Game, RunelogError, UsageError } from '@runelog/core';
import { type FuzzBatch, type FuzzBatchResult, runFuzzBatch } from '../fuzz/explorer.ts';
import { type GamesBatch, type GamesBatchResult, runGamesBatch } from '../simulate/play.ts';

/** A piece of work as plain data. Wherever it runs, it gives the same result. */
export type Batch = FuzzBatch | GamesBatch;

export type ResultOf<Kind extends Batch> = Kind extends FuzzBatch
  ? FuzzBatchResult
  : GamesBatchResult;

export function runBatch<Kind extends Batch>(game: Game, batch: Kind): ResultOf<Kind> {
  const result = batch.kind === 'fuzz' ? runFuzzBatch(game, batch) : runGamesBatch(game, batch);
  return result as ResultOf<Kind>;
}

/** Somewhere to run batches. */
export interface Runner {
  /** How many batches are worth having under way at once. */
  readonly capacity: number;
  run<Kind extends Batch>(game: Game, batch: Kind): Promise<ResultOf<Kind>>;
}

export const inThisThread: Runner = {
  capacity: 1,
  async run(game, batch) {
    // Lets timers and signals be heard between batches.
    await setImmediate();
    return runBatch(game, batch);
  },
};

/** Names a set of rules without carrying them. `digest` tells builds of one version apart. */
export interface RulesId {
  readonly game: string;
  readonly version: number;
  readonly digest: string;
}

export interface KnownRules {
  readonly id: RulesId;
  readonly game: Game;
}

/** What is sent to another thread or machine. */
export interface Job {
  readonly rules: RulesId;
  readonly batch: Batch;
}

export type JobOutcome = { readonly result: unknown } | { readonly refusal: string };

/** Spare jobs for each thread, so that none idles while an earlier, slower one is awaited. */
export const JOBS_PER_THREAD = 4;

/** Runs jobs elsewhere. */
export interface Workforce {
  readonly capacity: number;
  run(job: Job): Promise<JobOutcome>;
  close(): Promise<void>;
}

function rulesInWords({ game, version, digest }: RulesId): string {
  return `${game} version ${version} (build ${digest})`;
}

export function runJob(known: readonly KnownRules[], { rules, batch }: Job): JobOutcome {
  const own = known.find(({ id }) => rulesInWords(id) === rulesInWords(rules));
  if (!own) {
    const has = known.map(({ id }) => rulesInWords(id)).join(', ');
    return {
      refusal: `A worker refused the job: it needs ${rulesInWords(rules)}, and the worker has ${has}. Start every worker from the same Runelog, with the same --rules and --against.`,
    };
  }
  try {
    return { result: runBatch(own.game, batch) };
  } catch (error) {
    if (error instanceof RunelogError) {
      return { refusal: error.message };
    }
    throw error;
  }
}

export function runnerOn(workforce: Workforce, known: readonly KnownRules[]): Runner {
  return {
    get capacity(): number {
      return workforce.capacity;
    },
    async run<Kind extends Batch>(game: Game, batch: Kind): Promise<ResultOf<Kind>> {
      const { id } = known.find((rules) => rules.game === game) as KnownRules;
      const outcome = await workforce.run({ rules: id, batch });
      if ('refusal' in outcome) {
        throw new UsageError(outcome.refusal);
      }
      return outcome.result as ResultOf<Kind>;
    },
  };
}
