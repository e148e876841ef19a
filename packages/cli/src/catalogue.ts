import { accessSync, constants } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  checkGame,
  type Game,
  type Log,
  listed,
  messageOf,
  shellWord,
  UsageError,
} from '@runelog/core';
import { games } from '@runelog/rules';
import { type LogFile, tryFile, withLog } from '@runelog/store';
import type { CommonOptions } from './options.ts';

async function importGame(path: string): Promise<Game> {
  tryFile('read', path, () => accessSync(path, constants.R_OK));
  const module = await import(pathToFileURL(path).href).catch((error) => {
    const advice = /\.[cm]?ts$/.test(path) ? '. Compile it, and give the .js file.' : '';
    throw new UsageError(
      `${path} could not be loaded as a JavaScript module: ${messageOf(error)}${advice}`,
    );
  });
  return checkGame(module.default, path);
}

/** The flag to repeat in a command that a message suggests. */
export function rulesFlag(rules: string | undefined): string {
  return rules === undefined ? '' : ` --rules ${shellWord(rules)}`;
}

/** The games that a command can use: the built-in ones, or the one given with `--rules`. */
export class Catalogue {
  readonly games: readonly Game[];

  /** The path given with `--rules`. */
  readonly rules: string | undefined;

  private constructor(available: readonly Game[], rules: string | undefined) {
    this.rules = rules;
    this.games = available;
  }

  static async load({ rules }: CommonOptions): Promise<Catalogue> {
    return new Catalogue(rules === undefined ? games : [await importGame(rules)], rules);
  }

  named(id: string): Game {
    const game = this.games.find((candidate) => candidate.id === id.toLowerCase());
    if (!game) {
      throw new UsageError(`There is no game "${id}". Choose ${this.#choices()}.`);
    }
    return game;
  }

  readonly gameOf = (log: Log): Game => {
    const game = this.games.find(({ id }) => id === log.header.game);
    if (!game) {
      throw new UsageError(
        `${log.source.name} is a log of "${log.header.game}", not of ${this.#ids()}. Give that game's module with --rules FILE.`,
      );
    }
    return game;
  };

  /** Opens a log, with its game, for as long as `work` takes. */
  open<Result>(
    path: string,
    work: (log: LogFile, game: Game) => Result | Promise<Result>,
  ): Promise<Result> {
    return withLog(path, (log) => work(log, this.gameOf(log)));
  }

  #ids(): string {
    return listed(
      this.games.map(({ id }) => id),
      'or',
    );
  }

  #choices(): string {
    return `${this.#ids()}, or give a game's module with --rules FILE`;
  }
}

export async function withGameLog<Result>(
  path: string,
  options: CommonOptions,
  work: (log: LogFile, game: Game) => Result | Promise<Result>,
): Promise<Result> {
  return (await Catalogue.load(options)).open(path, work);
}
