import { accessSync, constants, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import {
  checkGame,
  type Game,
  type Log,
  listed,
  markAsSloppy,
  messageOf,
  shellWord,
  UsageError,
} from '@runelog/core';
import { LOADERS } from '@runelog/rules/loaders';
import { type LogFile, tryFile } from '@runelog/store';
import type { CommonOptions } from './options.ts';
import type { ShowProgress } from './output.ts';
import { withLogShown } from './with-log.ts';

async function importGame(path: string): Promise<Game> {
  tryFile('read', path, () => accessSync(path, constants.R_OK));
  const module = await import(pathToFileURL(path).href).catch((error) => {
    const advice = /\.[cm]?ts$/.test(path) ? '. Compile it, and give the .js file.' : '';
    throw new UsageError(
      `${path} could not be loaded as a JavaScript module: ${messageOf(error)}${advice}`,
    );
  });
  const game = checkGame(module.default, path);
  const isCommonJs = realpathSync(path) in createRequire(import.meta.url).cache;
  if (isCommonJs) {
    markAsSloppy(game);
  }
  return game;
}

/** The flag to repeat in a command that a message suggests. */
export function rulesFlag(rules: string | undefined): string {
  return rules === undefined ? '' : ` --rules ${shellWord(rules)}`;
}

/** The games that a command can use: the built-in ones, or the one given with `--rules`. */
export class Catalogue {
  /** The path given with `--rules`. */
  readonly rules: string | undefined;
  readonly #loaders: ReadonlyMap<string, () => Promise<Game>>;

  private constructor(loaders: typeof LOADERS, rules: string | undefined) {
    this.rules = rules;
    this.#loaders = new Map(Object.entries(loaders));
  }

  static async load({ rules }: CommonOptions): Promise<Catalogue> {
    const own = rules === undefined ? undefined : await importGame(rules);
    return new Catalogue(own ? { [own.id]: async () => own } : LOADERS, rules);
  }

  all(): Promise<Game[]> {
    return Promise.all([...this.#loaders.values()].map((load) => load()));
  }

  async named(id: string): Promise<Game> {
    const load = this.#loaders.get(id.toLowerCase());
    if (!load) {
      throw new UsageError(
        `There is no game "${id}". Choose ${this.#ids()}, or give a game's module with --rules FILE.`,
      );
    }
    return load();
  }

  /** Opens a log, with its game, for as long as `work` takes. */
  open<Result>(
    path: string,
    work: (log: LogFile, game: Game) => Result | Promise<Result>,
    show?: ShowProgress,
  ): Promise<Result> {
    const withGame = async (log: LogFile): Promise<Result> => {
      const load = this.#loaders.get(log.header.game) ?? this.lacking(log);
      return work(log, await load());
    };
    return withLogShown(path, withGame, show);
  }

  /** Refuses a log whose game is not here. */
  lacking(log: Log): never {
    throw new UsageError(
      `${log.source.name} is a log of "${log.header.game}", not of ${this.#ids()}. Give that game's module with --rules FILE.`,
    );
  }

  #ids(): string {
    return listed([...this.#loaders.keys()], 'or');
  }
}

export async function withGameLog<Result>(
  path: string,
  options: CommonOptions,
  work: (log: LogFile, game: Game) => Result | Promise<Result>,
): Promise<Result> {
  return (await Catalogue.load(options)).open(path, work);
}
