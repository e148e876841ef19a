import { join } from 'node:path';
import { BIN, runNode, scratch } from './processes.ts';
import { ARENA, rulesFlag, type Sample, type Subject, startFlags } from './subjects.ts';

const FEWEST_STEPS = 30;
const SEEDS = ['bench-1', 'bench-2', 'bench-3', 'bench-4'];

export function recorded(subject: Subject, seed: string, mostSteps?: number): Sample {
  const path = join(scratch, `${subject.id}-${seed}-${mostSteps ?? 'whole'}.jsonl`);
  const limit = mostSteps === undefined ? [] : ['--steps', mostSteps];
  const flags = ['--bot', subject.bot, '--log', path, '--json', ...limit, ...rulesFlag(subject)];
  const { output } = runNode([BIN, 'run', ...startFlags(subject, seed), ...flags], {
    keepsOutput: true,
  });
  return { subject, path, script: `${path}.txt`, seed, steps: JSON.parse(output).steps };
}

/** Of a game: the longest of a few whole runs, and the first tenth of the same. */
export function shortAndLong(subject: Subject): [Sample, Sample] {
  if (subject === ARENA) {
    return [recorded(ARENA, 'bench', 2000), recorded(ARENA, 'bench', 200_000)];
  }
  const longest = SEEDS.map((seed) => recorded(subject, seed)).reduce((most, each) =>
    each.steps > most.steps ? each : most,
  );
  const tenth = Math.max(FEWEST_STEPS, Math.round(longest.steps / 10));
  return [recorded(subject, longest.seed, tenth), longest];
}
