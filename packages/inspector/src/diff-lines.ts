import type { Difference } from './differences.ts';
import { differenceInWords } from './differences.ts';
import type { Divergence } from './divergence.ts';
import { sideInWords } from './verify/verdict-lines.ts';
import { firstFew } from './wording.ts';

const MOST_DIFFERENCES = 40;

const SUBJECTS: Readonly<Record<Divergence['kind'], string>> = {
  seed: 'The seeds differ',
  options: 'The options differ',
  state: 'The worlds differ',
  command: 'The commands differ',
  key: 'The keys, and so the dice, differ',
  draw: 'A draw differs',
  event: 'An event differs',
  fault: 'A fault differs',
  end: 'One log ends and the other goes on',
};

export function divergenceLines({ kind, step, what, left, right }: Divergence): string[] {
  const where = kind === 'seed' || kind === 'options' ? '' : ` at step ${step}`;
  const sides = [`  A: ${sideInWords(what, left)}`, `  B: ${sideInWords(what, right)}`];
  const which = kind === 'draw' || kind === 'event' ? ` (${what})` : '';
  return [`${SUBJECTS[kind]}${where}${which}.`, ...(kind === 'state' ? [] : sides)];
}

export function differenceLines(found: readonly Difference[]): string[] {
  return firstFew(found, (difference) => [`  ${differenceInWords(difference)}`], MOST_DIFFERENCES);
}
