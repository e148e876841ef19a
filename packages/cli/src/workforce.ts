import { availableParallelism } from 'node:os';
import { type Runner, runnerOn, type Workforce } from '@runelog/lab';
import { createPool } from '@runelog/lab/pool';
import { loadKnownRules, type RuleFiles, THREAD_MODULE } from './known-rules.ts';
import { notice, progress } from './output.ts';

export interface WorkOptions extends RuleFiles {
  readonly jobs?: number;
  readonly queue?: string;
}

export interface Work {
  readonly runner: Runner;
  /** Aborted by Ctrl-C. */
  readonly signal: AbortSignal;
  /** Says how many of the units are done. */
  advance(done: number): void;
}

const REFRESH_MS = 250;
const INTERRUPTED = 130;

export function threadsFor({ jobs }: WorkOptions): number {
  return jobs ?? availableParallelism();
}

export function localPool({ rules, against }: WorkOptions, threads: number): Workforce {
  return createPool(THREAD_MODULE, threads, { rules, against });
}

function timeInWords(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** Lends `work` the threads or the queue, shows its progress, and lets Ctrl-C end it early. */
export async function withWorkforce<Result>(
  options: WorkOptions,
  { total, unit }: { total: number; unit: string },
  work: (work: Work) => Promise<Result>,
): Promise<Result> {
  const known = await loadKnownRules(options);
  const workforce =
    options.queue === undefined
      ? localPool(options, Math.min(threadsFor(options), total))
      : await (await import('@runelog/lab/queue')).connectToQueue(options.queue);
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const start = performance.now();
  let done = 0;
  let endsAt: number | undefined;
  const advance = (count: number): void => {
    done = count;
    endsAt = start + ((performance.now() - start) * total) / count;
  };
  const left = (): string =>
    endsAt ? `, about ${timeInWords(endsAt - performance.now())} left` : '';
  const show = progress({ evenInPipe: true });
  const timer = setInterval(
    () => show(() => `${done} of ${total} ${unit}${left()}. Ctrl-C stops early.`),
    REFRESH_MS,
  );
  process.once('SIGINT', stop);
  try {
    return await work({ runner: runnerOn(workforce, known), signal: stopper.signal, advance });
  } finally {
    clearInterval(timer);
    process.off('SIGINT', stop);
    await workforce.close();
    if (stopper.signal.aborted) {
      notice(`Stopped after ${done} of ${total} ${unit}.`);
      process.exitCode = INTERRUPTED;
    }
  }
}
