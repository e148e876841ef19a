import { counted, foldTo, type Game, type Log, RunelogError, shellWord } from '@runelog/core';
import { cut } from '@runelog/inspector';
import { type Host, type OpenRun, type Save, sceneOf } from '@runelog/player';
import {
  createRun,
  hintMemory,
  listSaves,
  newReportFolder,
  newSavePath,
  type RunFile,
  resumeRun,
  type SaveFile,
  writeNewFile,
} from '@runelog/store';
import { type Catalogue, rulesFlag } from './catalogue.ts';
import { type StartOptions, setupOf } from './new-run.ts';
import { notice } from './output.ts';
import { exitOnSignals } from './terminal.ts';

const MOST_SAVES_OFFERED = 5;
const MOST_SAVES_OPENED = 40;

function whereSaved({ recording, log }: RunFile, rules: string | undefined): string {
  const words = `${shellWord(log.source.name)}${rulesFlag(rules)}`;
  return recording.game.outcome(recording.state) === 'playing'
    ? `Saved. Go on with: runelog play --log ${words}`
    : `Recorded. Watch it with: runelog replay ${words}`;
}

/** Keeps the player's runs in files, one open at a time. */
export class FileHost implements Host {
  readonly games: readonly Game[];
  readonly seenHints = hintMemory();
  /** The run that is open, or was last. */
  current: RunFile | undefined;
  readonly #catalogue: Catalogue;
  readonly #rules: string | undefined;

  constructor(catalogue: Catalogue, games = catalogue.games) {
    this.#catalogue = catalogue;
    this.#rules = catalogue.rules;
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

  /** A new save that holds `log` up to a step, opened for play. */
  async branch(log: Log, game: Game, step: number): Promise<RunFile> {
    const path = newSavePath(game.id);
    await writeNewFile(path, cut(log, game, { to: step, endsBare: true }).text);
    const run = await this.resume(path);
    this.current = { ...run, notices: [`You play on from step ${step}, in a new save.`] };
    return this.current;
  }

  async report({ log, recording }: OpenRun): Promise<string> {
    const { writeReport } = await import('./write-report.ts');
    const folder = newReportFolder();
    await writeReport(folder, log, recording.game, { needsRules: this.#rules !== undefined });
    return folder;
  }

  /** Runs `work`, and then closes the open run and says where it is, on every way out. */
  async supervise(work: () => Promise<void>): Promise<void> {
    const finish = (): void => {
      const run = this.current;
      this.current = undefined;
      if (run) {
        run.close();
        notice(whereSaved(run, this.#rules));
      }
    };
    exitOnSignals();
    process.on('exit', finish);
    try {
      await work();
    } finally {
      finish();
    }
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
