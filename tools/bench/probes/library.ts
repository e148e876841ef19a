// Times one operation through the built library, with the opening of the log but not the import.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Library from '../../../packages/cli/src/library/index.ts';
import { median, milliseconds, repeated } from '../measure.ts';
import { OPERATIONS, taskFor } from '../operations.ts';
import type { Sample } from '../subjects.ts';
import { answer } from './io.ts';

export interface Input {
  readonly build: string;
  readonly name: string;
  readonly samples: readonly Sample[];
}

export interface Figures {
  readonly times: readonly number[];
}

const ROUNDS = 100;
const MOST_MS = 100;
/** The longest log within this is gone through first, uncounted, so that the code is compiled. */
const MOST_WARMING_STEPS = 20_000;

await answer(async ({ build, name, samples }: Input): Promise<Figures> => {
  const load = (path: string) => import(pathToFileURL(path).href);
  const runelog: typeof Library = await load(join(build, 'index.js'));
  const call = OPERATIONS.find((operation) => operation.name === name)?.call;
  const times: number[] = [];
  const warmUps = samples.filter(({ steps }) => steps <= MOST_WARMING_STEPS);
  for (const sample of [...warmUps.slice(-1), ...samples]) {
    const { id, rules } = sample.subject;
    const game = rules
      ? (await load(rules)).default
      : (await load(join(build, 'games.js'))).games[id];
    const round = (index: number): Promise<number> => {
      const task = taskFor(sample, index);
      return milliseconds(() =>
        runelog.withLog(task.path, (log) => call?.(runelog, { ...task, log, game })),
      );
    };
    times.push(median(await repeated(ROUNDS, round, MOST_MS)));
  }
  return { times: times.slice(-samples.length) };
});
