import { once } from 'node:events';
import { counted } from '@runelog/core';
import { addressInWords, serveQueue } from '@runelog/lab/queue';
import { loadKnownRules } from '../known-rules.ts';
import { notice } from '../output.ts';
import { localPool, threadsFor, type WorkOptions } from '../workforce.ts';

export async function worker(options: WorkOptions & { queue: string }): Promise<void> {
  const address = addressInWords(options.queue);
  const games = new Set((await loadKnownRules(options)).map(({ id }) => id.game));
  const threads = threadsFor(options);
  const pool = localPool(options, threads);
  try {
    const service = await serveQueue(options.queue, pool, threads, ({ rules, batch }, outcome) =>
      notice(
        'refusal' in outcome
          ? outcome.refusal
          : `Finished a batch of ${batch.kind} for ${rules.game}.`,
      ),
    );
    notice(
      `Working for ${address} on ${[...games].join(', ')}, with ${counted(threads, 'thread')}.`,
    );
    const stopper = new AbortController();
    await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal, stopper)));
    stopper.abort();
    notice('Finishing the batches under way. Interrupt again to stop at once.');
    await service.close();
  } finally {
    await pool.close();
  }
}
