// The entry of each thread in the pool, on this machine and in a queue's worker alike.
import { type Job, type JobOutcome, type KnownRules, runJob } from '@runelog/lab';
import { loadKnownRules, type RuleFiles } from './known-rules.ts';

let known: KnownRules[] | undefined;

/** `local` comes from this machine's own command line. A job never names a file. */
export default async function serve({
  job,
  local,
}: {
  job: Job;
  local: RuleFiles;
}): Promise<JobOutcome> {
  known ??= await loadKnownRules(local);
  return runJob(known, job);
}
