import { counted, foldTo, type Game, RunelogError } from '@runelog/core';
import { type Host, type Save, sceneOf } from '@runelog/player';
import {
  createRun,
  hintMemory,
  listSaves,
  newSavePath,
  type RunFile,
  resumeRun,
  type SaveFile,
} from '@runelog/store';
import type { Catalogue } from './catalogue.ts';
import { type StartOptions, setupOf } from './new-run.ts';

const MOST_SAVES_OFFERED = 5;
const MOST_SAVES_OPENED = 40;

/** Keeps the player's runs in files, one open at a time. */
export class FileHost implements Host {
  readonly games: readonly Game[];
  readonly seenHints = hintMemory();
  /** The run that is open, or was last. */
  current: RunFile | undefined;
  readonly #catalogue: Catalogue;

  constructor(catalogue: Catalogue, games: readonly Game[]) {
    this.#catalogue = catalogue;
    this.games = games;
  }

  async newRun(game: Game, options: StartOptions & { log?: string } = {}): Promise<RunFile> {
    const setup = { ...(await setupOf(game, options)), mode: 'frozen' } as const;
    const run = await createRun(options.log ?? newSavePath(game.id), game, setup);
    // Someone who mistyped the name of a save must be told that this is not it.
    this.current = {
      ...run,
      notices: options.log ? [`This is a new run, in ${options.log}.`] : [],
    };
    return this.current;
  }

  async resume(path: string): Promise<RunFile> {
    this.current = await resumeRun(path, { gameOf: this.#catalogue.gameOf, mode: 'frozen' });
    return this.current;
  }

  async saves(): Promise<Save[]> {
    const files = this.games
      .flatMap((game) => listSaves(game.id).map((file) => ({ game, file })))
      .sort((left, right) => right.file.modified.getTime() - left.file.modified.getTime());
    const saves: Save[] = [];
    for (const { game, file } of files.slice(0, MOST_SAVES_OPENED)) {
      const summary = saves.length < MOST_SAVES_OFFERED && (await this.#summaryOf(file));
      if (summary) {
        saves.push({
          game,
          summary,
          lastPlayed: file.modified,
          resume: () => this.resume(file.path),
        });
      }
    }
    return saves;
  }

  /** `undefined` for a run that is over or was never begun. */
  async #summaryOf({ path }: SaveFile): Promise<string | undefined> {
    try {
      return await this.#catalogue.open(path, (log, game) => {
        const { state, n } = foldTo(log, game);
        const isUnderWay = n > 0 && game.outcome(state) === 'playing';
        const place = game.view && sceneOf(game, state).panels[0]?.title;
        return isUnderWay ? `${place ? `${place}, ` : ''}${counted(n, 'step')} in` : undefined;
      });
    } catch (error) {
      if (error instanceof RunelogError) {
        return 'a save that cannot be read';
      }
      throw error;
    }
  }
}
