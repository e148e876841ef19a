import { statSync } from 'node:fs';
import type { OpenRun } from '@runelog/core';
import { type Game, shellWord, UsageError } from '@runelog/core';
import type { Lobby } from '@runelog/player';
import { tryFile } from '@runelog/store';
import { Catalogue } from '../catalogue.ts';
import { FileHost } from '../file-host.ts';
import { fullScreen } from '../full-screen.ts';
import type { StartOptions } from '../new-run.ts';
import type { CommonOptions } from '../options.ts';
import { clearProgress } from '../output.ts';
import { playByLines } from '../plain.ts';
import { hasScreen } from '../terminal.ts';
import { unpackingShown, withLogShown } from '../with-log.ts';

interface PlayOptions extends CommonOptions, StartOptions {
  readonly log?: string;
  readonly plain?: boolean;
  readonly ascii?: boolean;
}

function isBegun(path: string): boolean {
  return tryFile('read', path, () => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 0);
}

/** Flags that describe another run than the log's must not be dropped in silence. */
function checkResumable(path: string, host: FileHost, options: PlayOptions): Promise<void> {
  return withLogShown(path, ({ header }) => {
    const isOtherGame = host.games.length === 1 && host.games[0]?.id !== header.game;
    const isOtherStart =
      (options.state ?? options.option) !== undefined ||
      (options.seed ?? header.seed) !== header.seed;
    if (isOtherGame || isOtherStart) {
      const advice = isOtherGame
        ? "Give that game's name, or its module with --rules FILE,"
        : 'Leave out --seed, --state and --option';
      throw new UsageError(
        `${path} holds a run of ${header.game} with the seed "${header.seed}". ${advice} to resume it, or choose another file.`,
      );
    }
  });
}

/** The game that was named, or else the first. */
function firstGame(host: FileHost): Game {
  return host.games[0] as Game;
}

async function resumedRun(path: string, host: FileHost, options: PlayOptions): Promise<OpenRun> {
  try {
    await checkResumable(path, host, options);
    return await host.resume(path, [], unpackingShown(path)).finally(clearProgress);
  } catch (error) {
    // This works only on a log that was cut before its world, and that these flags would begin.
    return host.begin(firstGame(host), options).catch(() => Promise.reject(error));
  }
}

/** The run that the flags ask for, or `undefined` if they leave the choice to the player. */
async function requestedRun(host: FileHost, options: PlayOptions): Promise<OpenRun | undefined> {
  const { log, seed, state, option } = options;
  if (log !== undefined && isBegun(log)) {
    return resumedRun(log, host, options);
  }
  return (log ?? seed ?? state ?? option) === undefined
    ? undefined
    : host.begin(firstGame(host), options);
}

/** Goes to a game's saves or, for a newcomer, as far into the game as needs no choice. */
async function enter(lobby: Lobby, game: Game): Promise<void> {
  if ((await lobby.host.saves(game)).length > 0) {
    await lobby.chooseSave(game);
  } else if (game.choices) {
    await lobby.newRun(game);
  } else {
    lobby.play(await lobby.host.newRun(game));
  }
}

export async function play(id: string | undefined, options: PlayOptions): Promise<void> {
  if (id !== undefined && /\.jsonl(\.gz)?$/i.test(id)) {
    throw new UsageError(`To go on with a log, use: runelog play --log ${shellWord(id)}`);
  }
  const catalogue = await Catalogue.load(options);
  const host = new FileHost(catalogue, id ? [await catalogue.named(id)] : await catalogue.all());
  if (options.state === '-') {
    throw new UsageError('Standard input is needed for play. Give --state a file.');
  }
  await host.supervise(async () => {
    const run = await requestedRun(host, options);
    if (options.plain || !hasScreen()) {
      return playByLines(host, run, () => host.newRun(firstGame(host)));
    }
    return fullScreen(host, options, async (lobby) => {
      if (run) {
        lobby.play(run);
        return;
      }
      await lobby.start();
      await (id && enter(lobby, firstGame(host)));
    });
  });
}
