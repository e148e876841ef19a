import type { JsonObject } from '@runelog/core';

/** How a game is measured. */
export interface Subject {
  readonly id: string;
  /** The module of a game that is not built in. */
  readonly rules?: string;
  readonly bot: string;
  /** Those that make for the longest runs. */
  readonly options: JsonObject;
  /** A value that changes often, and one that `why` must go back to the start for. */
  readonly paths: readonly [changing: string, steady: string];
}

export const ARENA: Subject = {
  id: 'arena',
  rules: 'tools/bench/arena.js',
  bot: 'random',
  options: {},
  paths: ['turn', 'turns'],
};

export const GAMES: readonly Subject[] = [
  { id: 'designborne', bot: 'hero', options: {}, paths: ['turn', 'outcome'] },
  { id: 'final-reality', bot: 'hero', options: { mode: 'gauntlet' }, paths: ['time', 'battles'] },
  { id: 'wayfarer', bot: 'hero', options: { size: 'large' }, paths: ['turn', 'kit'] },
  { id: 'lane-defence', bot: 'hero', options: { level: 'lava' }, paths: ['tick', 'level'] },
  { id: 'meow-knight', bot: 'hero', options: { start: 'hall' }, paths: ['tick', 'isPractice'] },
];

/** Those that the command line names, or else all. */
export function chosen<Each extends { readonly id: string }>(all: readonly Each[]): Each[] {
  const wanted = process.argv.slice(2);
  return all.filter(({ id }) => wanted.length === 0 || wanted.includes(id));
}

/** A log of a bot's run. */
export interface Sample {
  readonly subject: Subject;
  readonly path: string;
  /** Where to keep its commands. */
  readonly script: string;
  readonly seed: string;
  readonly steps: number;
}

export function rulesFlag({ rules }: Subject): string[] {
  return rules ? ['--rules', rules] : [];
}

export function startFlags({ id, options }: Subject, seed: string): string[] {
  const flags = Object.entries(options).flatMap(([name, value]) => [
    '--option',
    `${name}=${value}`,
  ]);
  return [id, '--seed', seed, ...flags];
}
