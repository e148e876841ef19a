// The page's side of the worker.
import { messageOf } from '@runelog/core';
import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { ownScript } from '../shell/cargo.ts';
import type { Jobs } from './jobs.ts';

export type Job<Result> = (jobs: Remote<Jobs>) => Promise<Result>;

export type JobState<Result> =
  | { readonly kind: 'working'; readonly percent?: number }
  | { readonly kind: 'failed'; readonly problem: string }
  | { readonly kind: 'done'; readonly result: Result };

let scriptUrl: string | undefined;

/**
 * Each job has a worker of its own, since ending the worker is the only way to stop a job.
 * Returns the function that does so.
 */
export function startJob<Result>(
  job: Job<Result>,
  tell: (state: JobState<Result>) => void,
): () => void {
  scriptUrl ??= URL.createObjectURL(new Blob([ownScript()], { type: 'text/javascript' }));
  const worker = new Worker(scriptUrl);
  const end = (state: JobState<Result>): void => {
    worker.terminate();
    tell(state);
  };
  const fail = (problem: string): void => end({ kind: 'failed', problem });
  worker.addEventListener('error', ({ message }) => fail(message ?? 'The worker did not start.'));
  worker.addEventListener('message', ({ data }) => {
    if (data.isReady) {
      job(wrap<Jobs>(worker)).then(
        (result) => end({ kind: 'done', result }),
        (error) => fail(messageOf(error)),
      );
    } else if (data.percent !== undefined) {
      tell({ kind: 'working', percent: data.percent });
    }
  });
  tell({ kind: 'working' });
  return () => worker.terminate();
}

/** Runs a job, and starts it afresh whenever one of its inputs changes. */
export function useJob<Result>(job: Job<Result>, inputs: readonly unknown[]): JobState<Result> {
  const [state, setState] = useState<JobState<Result>>({ kind: 'working' });
  useEffect(() => startJob(job, setState), inputs);
  return state;
}
