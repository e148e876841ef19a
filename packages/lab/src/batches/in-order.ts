import type { Runner } from './batch.ts';

/**
 * Starts tasks as there is room for them, and gives their results in the order of the tasks, so
 * that what is made of them does not depend on who finished first. An abort ends it quietly.
 */
export async function* inOrder<Result>(
  tasks: Iterator<() => Promise<Result>>,
  runner: Runner,
  signal?: AbortSignal,
): AsyncGenerator<Result> {
  const underWay: Promise<Result>[] = [];
  const fill = (): void => {
    while (underWay.length < runner.capacity) {
      const task = tasks.next();
      if (task.done) {
        return;
      }
      const result = task.value();
      // Its failure is met when its turn comes, or never if an earlier one ends the work.
      result.catch(() => {});
      underWay.push(result);
    }
  };
  for (fill(); underWay[0] && !signal?.aborted; fill()) {
    const settled = await orAborted(underWay[0], signal);
    if (settled) {
      underWay.shift();
      yield settled.result;
    }
  }
}

function orAborted<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<{ result: Result } | undefined> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => resolve(undefined);
    signal?.addEventListener('abort', onAbort);
    work
      .then((result) => resolve({ result }), reject)
      .finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
