import { setTimeout as sleep } from 'node:timers/promises';
import { FileError } from '@runelog/core';
import { Queue, QueueEvents, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { JOBS_PER_THREAD, type Job, type JobOutcome, type Workforce } from './batch.ts';
import { addressInWords, answerOf, connect, unreachable } from './redis.ts';

export { addressInWords };

const QUEUE_NAME = 'runelog';
const NO_WORKER_MS = 4000;
const WATCH_MS = 500;
/** A killed worker's job goes to another after about this long. A live one keeps renewing it. */
const LOCK_MS = 5000;
const KEPT_SECONDS = 600;

interface Waiter {
  readonly job: Job;
  resolve(outcome: JobOutcome): void;
  reject(error: Error): void;
}

/** Hands jobs to `runelog worker` processes through Redis. */
class QueueClient implements Workforce {
  capacity = JOBS_PER_THREAD;
  readonly #url: string;
  readonly #redis: Redis;
  readonly #queue: Queue<Job, JobOutcome>;
  readonly #events: QueueEvents;
  /** The jobs under way, by id. */
  readonly #underWay = new Map<string, Waiter>();
  #failure: Error | undefined;
  #isClosed = false;

  constructor(url: string, connection: Redis) {
    this.#url = url;
    this.#redis = connection;
    // The events have a copy of the connection, which cannot be closed while it is still opening.
    connection.options.retryStrategy = () => (this.#isClosed ? null : WATCH_MS);
    // A Redis that was restarted may have forgotten the jobs. One that still has them ignores this.
    connection.on('ready', () => {
      for (const [jobId, waiter] of this.#underWay) {
        this.#send(jobId, waiter);
      }
    });
    this.#queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 1000 } } });
    // From the stream's beginning, so that no job can end before this has begun to listen.
    this.#events = new QueueEvents(QUEUE_NAME, { connection, lastEventId: '0-0' });
    // A lost connection is reported once, by the watch.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
    // Not `waitUntilFinished`, which leaves a rejection unhandled if Redis is lost as it begins.
    this.#events.on('completed', ({ jobId, returnvalue }) => {
      this.#take(jobId)?.resolve(returnvalue as unknown as JobOutcome);
    });
    this.#events.on('failed', ({ jobId, failedReason }) => {
      this.#take(jobId)?.reject(new Error(failedReason));
    });
  }

  async open(): Promise<this> {
    try {
      await answerOf(this.#url, this.#events.waitUntilReady());
    } catch (error) {
      await this.close();
      throw error;
    }
    this.#watch().catch((error) => {
      this.#failure = error;
      for (const { reject } of this.#underWay.values()) {
        reject(error);
      }
    });
    return this;
  }

  run(job: Job): Promise<JobOutcome> {
    return new Promise<JobOutcome>((resolve, reject) => {
      if (this.#failure) {
        throw this.#failure;
      }
      const jobId = crypto.randomUUID();
      const waiter = { job, resolve, reject };
      this.#underWay.set(jobId, waiter);
      this.#send(jobId, waiter);
    });
  }

  /** Takes back the jobs that no worker has begun. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const ids = [...this.#underWay.keys()];
    const tidied = Promise.allSettled(ids.map((id) => this.#queue.remove(id)));
    await Promise.race([tidied, sleep(WATCH_MS * 2, undefined, { ref: false })]);
    void this.#events.close().catch(() => {});
    void this.#events.disconnect().catch(() => {});
    this.#redis.disconnect();
  }

  #send(jobId: string, { job, reject }: Waiter): void {
    const kept = { age: KEPT_SECONDS };
    this.#queue
      .add(job.batch.kind, job, { jobId, removeOnComplete: kept, removeOnFail: kept })
      .catch((error) => reject(unreachable(this.#url, error)));
  }

  /** Forgets a job that has ended, if it is this client's. Redis drops it in time if this fails. */
  #take(jobId: string): Waiter | undefined {
    const waiter = this.#underWay.get(jobId);
    if (this.#underWay.delete(jobId)) {
      void this.#queue.remove(jobId).catch(() => {});
    }
    return waiter;
  }

  /** Keeps `capacity` in step with the workers, and fails when they, or Redis, are gone. */
  async #watch(): Promise<void> {
    let lastSeenAt = performance.now();
    while (!this.#isClosed) {
      const workers = await answerOf(this.#url, this.#queue.getWorkers());
      // Each worker puts the number of its threads at the end of its name.
      const threads = workers.reduce(
        (sum, { rawname }) => sum + Number(/x(\d+)$/.exec(rawname ?? '')?.[1] ?? 1),
        0,
      );
      this.capacity = Math.max(1, threads) * JOBS_PER_THREAD;
      lastSeenAt = threads > 0 ? performance.now() : lastSeenAt;
      if (performance.now() - lastSeenAt > NO_WORKER_MS) {
        const address = addressInWords(this.#url);
        throw new FileError(
          `No worker is on ${address}. Start one with: runelog worker --queue ${address}`,
        );
      }
      await sleep(WATCH_MS, undefined, { ref: false });
    }
  }
}

export async function connectToQueue(url: string): Promise<Workforce> {
  return new QueueClient(url, await connect(url)).open();
}

export interface QueueWorker {
  close(): Promise<void>;
}

/** Takes jobs from the queue and gives them to local threads. It outlasts a restart of Redis. */
export async function serveQueue(
  url: string,
  pool: Workforce,
  threads: number,
  onOutcome: (job: Job, outcome: JobOutcome) => void,
): Promise<QueueWorker> {
  const connection = await connect(url);
  const serve = async ({ data }: { data: Job }): Promise<JobOutcome> => {
    const outcome = await pool.run(data);
    onOutcome(data, outcome);
    return outcome;
  };
  const worker = new Worker<Job, JobOutcome>(QUEUE_NAME, serve, {
    connection,
    name: `x${threads}`,
    concurrency: threads,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    maxStalledCount: 5,
  });
  // It reconnects by itself.
  worker.on('error', () => {});
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close();
      connection.disconnect();
    },
  };
}
