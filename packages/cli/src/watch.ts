import type { Game, Log } from '@runelog/core';
import { Viewer } from '@runelog/inspector';
import { App, openRun } from '@runelog/player';
import { runInTerminal } from '@runelog/player/terminal';
import type { Catalogue } from './catalogue.ts';
import type { ReplayOptions } from './commands/replay.ts';
import { FileHost } from './file-host.ts';

/** The full-screen viewer, which can turn into a game that goes on from the step on screen. */
export function watch(
  catalogue: Catalogue,
  log: Log,
  game: Game,
  options: ReplayOptions,
): Promise<void> {
  const host = new FileHost(catalogue);
  const app = new App();
  const playOnFrom = async (step: number): Promise<void> =>
    openRun(app, host, await host.branch(log, game, step));
  app.open(new Viewer(app, log, game, { ...options, playOnFrom }));
  return host.supervise(() => runInTerminal(app, options.ascii === true));
}
