import Tinypool from 'tinypool';
import { JOBS_PER_THREAD, type Workforce } from './batch.ts';

/** Threads on this machine. The module's default export gets `{ job, local }` and gives the outcome. */
export function createPool(module: URL, threads: number, local: unknown): Workforce {
  const pool = new Tinypool({ filename: module.href, minThreads: threads, maxThreads: threads });
  // A thread that dies also fails the job that it had, which is where it is reported.
  pool.on('error', () => {});
  return {
    capacity: threads * JOBS_PER_THREAD,
    run: (job) => pool.run({ job, local }),
    close: () => pool.destroy(),
  };
}
