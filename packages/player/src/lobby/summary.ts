import {
  counted,
  foldTo,
  type Game,
  type JsonObject,
  type Log,
  LogReader,
  messageOf,
  type Outcome,
  type SeekOptions,
  titleOf,
} from '@runelog/core';
import type { Host, Save } from '../host.ts';

/** Where a run stands. */
export interface Standing {
  readonly outcome: Outcome;
  readonly steps: number;
  readonly progress: string;
  readonly seed: string;
  readonly options: JsonObject;
  readonly stats: Readonly<Record<string, number>>;
  /** False for a run that began from a given state, and so sets no personal best. */
  readonly isWhole: boolean;
}

export type Summary = Standing | { readonly outcome: 'damaged'; readonly problem: string };

/** Reads what resuming would: all of a short log, and a long one from its last checkpoint. */
export function standingOf(log: Log, game: Game, options?: SeekOptions): Standing {
  const { state, n } = foldTo(log, game, Infinity, options);
  return {
    outcome: game.outcome(state),
    steps: n,
    progress: game.progress?.(state) ?? counted(n, 'step'),
    seed: log.header.seed,
    options: log.header.options,
    stats: { steps: n, ...game.stats?.(state) },
    isWhole: new LogReader(log).next()?.kind === 'step',
  };
}

export async function withSave<Result>(
  save: Save,
  work: (log: Log) => Result | Promise<Result>,
): Promise<Result> {
  const log = await save.open();
  try {
    return await work(log);
  } finally {
    log.close();
  }
}

/** It never throws: one save that cannot be read must not hide the others. */
export function summaryOf(save: Save, options?: SeekOptions): Promise<Summary> {
  return withSave(save, (log) => standingOf(log, save.game, options)).catch((error) => ({
    outcome: 'damaged',
    problem: messageOf(error),
  }));
}

export function nameOf({ name }: { readonly name?: string }): string {
  return name || 'Unnamed';
}

/** The labels of the options that a run was played with. */
export function optionsInWords({ choices = {} }: Game, options: JsonObject): string {
  return Object.entries(choices)
    .flatMap(([name, { values }]) => values.find(({ value }) => value === options[name]) ?? [])
    .map(({ label }) => label)
    .join(', ');
}

export function timeInWords(time: Date): string {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export async function latestSave(host: Host): Promise<Save | undefined> {
  return (await Promise.all(host.games.map((game) => host.saves(game))))
    .flatMap(([latest]) => latest ?? [])
    .sort((left, right) => right.lastPlayed.getTime() - left.lastPlayed.getTime())[0];
}

export interface Unfinished {
  readonly save: Save;
  readonly text: string;
}

/** The save that was played last, if it is there to be continued. */
export async function latestUnfinished(host: Host): Promise<Unfinished | undefined> {
  const save = await latestSave(host);
  const summary = save && (await summaryOf(save));
  if (!save || summary?.outcome !== 'playing') {
    return undefined;
  }
  const owner = save.name ? `${save.name} in ` : '';
  return { save, text: `${owner}${titleOf(save.game)}: ${summary.progress}` };
}
