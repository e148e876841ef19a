import type { Game, Log, OpenRun } from '@runelog/core';
import type { Catalogue } from './catalogue.ts';
import type { ReplayOptions } from './commands/replay.ts';
import { FileHost } from './file-host.ts';
import { fullScreen } from './full-screen.ts';

/** The full-screen viewer, which can turn into a game that goes on from the step on screen. */
export async function watch(
  catalogue: Catalogue,
  log: Log,
  game: Game,
  options: ReplayOptions,
): Promise<void> {
  const host = new FileHost(catalogue, await catalogue.all());
  return host.supervise(() =>
    fullScreen(host, options, async (lobby) => {
      const play = (run: OpenRun): void => lobby.play(run);
      lobby.app.open(await host.viewer(lobby.app, log, game, play, options));
    }),
  );
}
