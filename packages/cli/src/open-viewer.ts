// Loaded only when a log is watched, which keeps the inspector out of the start of a game.
import type { Game, Log } from '@runelog/core';
import { cut, Viewer, type ViewerOptions } from '@runelog/inspector';
import type { App, Screen } from '@runelog/player';
import { newSavePath, saveName, writeNewFile } from '@runelog/store';

/** `playOn` is given a new save that holds the log up to the step on screen. */
export function viewerOf(
  app: App,
  log: Log,
  game: Game,
  options: Omit<ViewerOptions, 'playOnFrom'>,
  playOn: (path: string, step: number) => Promise<void>,
): Screen {
  const playOnFrom = async (step: number): Promise<void> => {
    const path = newSavePath(game.id, saveName(log.source.name));
    await writeNewFile(path, cut(log, game, { to: step, endsBare: true }).text);
    await playOn(path, step);
  };
  return new Viewer(app, log, game, { ...options, playOnFrom });
}
