// Each thing that can be done with a log, as a command and as a call of the library.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Game, Log } from '@runelog/core';
import type * as Library from '../../packages/cli/src/library/index.ts';
import { stepFor } from './measure.ts';
import { type Sample, startFlags } from './subjects.ts';

export interface Task extends Sample {
  /** A step of the log, another in each round. */
  readonly at: number;
  /** A path at which there is nothing yet. */
  readonly out: string;
}

export interface Opened extends Task {
  readonly log: Log;
  readonly game: Game;
}

export interface Operation {
  readonly name: string;
  /** One that seeks may take little longer on a long log. Any other may take longer in proportion. */
  readonly seeks?: boolean;
  readonly status?: number;
  words(task: Task): (string | number)[];
  call?(runelog: typeof Library, task: Opened): unknown;
}

const CUT_STEPS = 20;
const SHRUNK_STEPS = 20;

export function taskFor(sample: Sample, round: number): Task {
  const folder = join(dirname(sample.path), 'out');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  return { ...sample, at: stepFor(round, sample.steps - CUT_STEPS), out: join(folder, 'out') };
}

function drain(items: Iterable<unknown>): void {
  for (const _item of items) {
    // Making them is the work.
  }
}

const asking = (name: string, which: 0 | 1): Operation => ({
  name,
  words: ({ path, subject }) => ['why', path, subject.paths[which]],
  call: ({ why, parsePath }, { log, game, subject }) =>
    why(log, game, parsePath(subject.paths[which])),
});

export const OPERATIONS: readonly Operation[] = [
  {
    name: 'resume and quit',
    seeks: true,
    words: ({ path, subject }) => ['play', subject.id, '--log', path],
    call: async ({ resumeRun }, { path, game }) =>
      (await resumeRun(path, { gameOf: () => game })).close(),
  },
  {
    name: 'state --at',
    seeks: true,
    words: ({ path, at }) => ['state', path, '--at', at],
    call: ({ worldAt }, { log, game, at }) => worldAt(log, game, at),
  },
  {
    name: `cut, ${CUT_STEPS} steps`,
    seeks: true,
    words: ({ path, at, out }) => ['cut', path, '--from', at, '--to', at + CUT_STEPS, '--out', out],
    call: ({ cut, writeNewFile }, { log, game, at, out }) =>
      writeNewFile(out, cut(log, game, { from: at, to: at + CUT_STEPS }).text),
  },
  asking('why, a recent change', 0),
  asking('why, none since the start', 1),
  {
    name: 'find, no match',
    status: 1,
    words: ({ path }) => ['find', path, '--where', 'step < 0'],
    call: ({ find }, { log, game }) => find(log, game, ({ step }) => step < 0),
  },
  {
    name: 'stats',
    words: ({ path }) => ['stats', path],
    call: ({ StatsCollector }, { log, game }) => new StatsCollector(game).add(log),
  },
  {
    name: 'diff, equal logs',
    words: ({ path }) => ['diff', path, path],
    call: ({ compareLogs }, { log, game }) => compareLogs(log, log, game),
  },
  {
    name: 'verify',
    words: ({ path }) => ['verify', path],
    call: ({ verify }, { log, game }) => verify(log, game),
  },
  {
    name: 'run --script',
    words: ({ subject, seed, script, out }) => [
      ...['run', ...startFlags(subject, seed)],
      ...['--script', script, '--log', out],
    ],
    async call({ createRun, parseScript }, { game, subject, seed, script, out }) {
      const { recording, close } = await createRun(out, game, { seed, options: subject.options });
      for (const { command } of parseScript(game.commands, readFileSync(script, 'utf8'), script)) {
        recording.play(command);
      }
      close();
    },
  },
  {
    name: 'log',
    words: ({ path }) => ['log', path],
    call: ({ tell }, { log, game }) => drain(tell(log, game)),
  },
  { name: 'replay --plain', words: ({ path }) => ['replay', path, '--plain'] },
  { name: 'replay --html', words: ({ path, out }) => ['replay', path, '--html', out] },
  {
    name: 'report',
    words: ({ path, out }) => ['report', path, '--out', out],
    call: ({ bugReport }, { log, game }) => bugReport(log, game, { versions: {} }),
  },
  {
    name: `shrink, ${SHRUNK_STEPS} steps`,
    words: ({ path, out }) => ['shrink', path, '--where', `step >= ${SHRUNK_STEPS}`, '--out', out],
    call: ({ Shrinker }, { log, game }) =>
      drain(new Shrinker(log, game, ({ step }) => step >= SHRUNK_STEPS).minimiser.run()),
  },
];
