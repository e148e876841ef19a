import { setTimeout as sleep } from 'node:timers/promises';
import { FileError, messageOf, UsageError } from '@runelog/core';
import { Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { JOBS_PER_THREAD, type Job, type JobOutcome, type Workforce } from './batch.ts';

const QUEUE_NAME = 'runelog';
const CONNECT_MS = 3000;
const NO_WORKER_MS = 4000;
const WATCH_MS = 500;
/** A killed worker's job goes to another after about this long. A live one keeps renewing it. */
const LOCK_MS = 5000;
const KEPT_SECONDS = 600;

/** The address without its password, for messages. */
export function addressInWords(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^rediss?:$/.test(address.protocol) || address.host === '') {
    throw new UsageError(
      '--queue takes the address of a Redis server, such as redis://localhost:6379.',
    );
  }
  return `${address.protocol}//${address.host}`;
}

function unreachable(url: string, cause: unknown): FileError {
  return new FileError(
    `Cannot reach Redis at ${addressInWords(url)}: ${messageOf(cause)}. Start it, or check the address.`,
  );
}

async function connect(url: string): Promise<Redis> {
  addressInWords(url);
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    connectTimeout: CONNECT_MS,
  });
  const failure = new Promise<never>((_resolve, reject) => {
    redis.on('error', (error: NodeJS.ErrnoException) => reject(error.message || error.code));
    setTimeout(reject, CONNECT_MS, 'it does not answer').unref();
  });
  try {
    await Promise.race([failure, redis.connect()]);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unreachable(url, error);
  }
}

/** Hands jobs to `runelog worker` processes through Redis. */
class QueueClient implements Workforce {
  capacity = JOBS_PER_THREAD;
  readonly #url: string;
  readonly #redis: Redis;
  readonly #queue: Queue<Job, JobOutcome>;
  readonly #events: QueueEvents;
  /** The jobs under way, by id, each with the way to fail it. */
  readonly #underWay = new Map<string, (error: Error) => void>();
  #failure: Error | undefined;
  #isClosed = false;

  constructor(url: string, connection: Redis) {
    this.#url = url;
    this.#redis = connection;
    this.#queue = new Queue(QUEUE_NAME, { connection, streams: { events: { maxLen: 1000 } } });
    this.#events = new QueueEvents(QUEUE_NAME, { connection });
    // A lost connection is reported once, by the watch.
    this.#queue.on('error', () => {}).setMaxListeners(0);
    this.#events.on('error', () => {}).setMaxListeners(0);
  }

  async open(): Promise<this> {
    await this.#events.waitUntilReady();
    this.#watch().catch((error) => {
      this.#failure = error;
      for (const fail of this.#underWay.values()) {
        fail(error);
      }
    });
    return this;
  }

  run(data: Job): Promise<JobOutcome> {
    const jobId = crypto.randomUUID();
    const kept = { age: KEPT_SECONDS };
    return new Promise<JobOutcome>((resolve, reject) => {
      this.#underWay.set(jobId, reject);
      if (this.#failure) {
        throw this.#failure;
      }
      this.#queue
        .add(data.batch.kind, data, { jobId, removeOnComplete: kept, removeOnFail: kept })
        .then(async (job) => {
          const outcome = await job.waitUntilFinished(this.#events);
          await job.remove();
          this.#underWay.delete(jobId);
          resolve(outcome);
        })
        .catch(reject);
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

  /** Keeps `capacity` in step with the workers, and fails when they, or Redis, are gone. */
  async #watch(): Promise<void> {
    let lastSeenAt = performance.now();
    while (!this.#isClosed) {
      const silence = sleep(CONNECT_MS, undefined, { ref: false });
      const workers = await Promise.race([this.#queue.getWorkers(), silence]);
      if (!workers) {
        throw unreachable(this.#url, 'the connection was lost');
      }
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
