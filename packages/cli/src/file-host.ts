import { existsSync, readFileSync } from 'node:fs';
import { type Game, type Log, type OpenRun, shellWord } from '@runelog/core';
import type { ViewerOptions } from '@runelog/inspector';
import {
  type App,
  type Credit,
  type Effect,
  type Host,
  type NewRun,
  type Reported,
  type Save,
  type Screen,
  SettingsStore,
} from '@runelog/player';
import {
  createRun,
  deleteSave,
  hintMemory,
  isSave,
  listSaves,
  newReportFolder,
  newSavePath,
  openLog,
  resumeRun,
  saveName,
  settingsFile,
} from '@runelog/store';
import project from '../../../package.json' with { type: 'json' };
import { type Catalogue, rulesFlag } from './catalogue.ts';
import { type Manifest, projectCredits, urlOf } from './credits.ts';
import { type StartOptions, setupOf } from './new-run.ts';
import { notice } from './output.ts';
import { exitOnSignals } from './terminal.ts';

const MANIFEST: Manifest = project;
/** The build writes it beside every chunk. */
const LIBRARIES = new URL('./libraries.json', import.meta.url);

function whereSaved({ recording, log }: OpenRun, rules: string | undefined): string {
  const words = `${shellWord(log.source.name)}${rulesFlag(rules)}`;
  return recording.game.outcome(recording.state) === 'playing'
    ? `Saved. Go on with: runelog play --log ${words}`
    : `Recorded. Watch it with: runelog replay ${words}`;
}

/** Keeps the player's runs and settings in files. */
export class FileHost implements Host {
  readonly games: readonly Game[];
  readonly settings: SettingsStore;
  readonly seenHints = hintMemory();
  readonly tracker = urlOf(MANIFEST.bugs);
  /** The run that is open, or was last. */
  #current: OpenRun | undefined;
  readonly #catalogue: Catalogue;

  constructor(catalogue: Catalogue, games: readonly Game[]) {
    this.#catalogue = catalogue;
    this.games = games;
    this.settings = new SettingsStore(settingsFile(), games);
  }

  async saves(game: Game): Promise<Save[]> {
    return listSaves(game.id).map(({ path, modified }) => ({
      game,
      name: saveName(path),
      id: path,
      place: path,
      lastPlayed: modified,
      open: () => openLog(path),
      resume: () => this.resume(path),
      delete: () => deleteSave(path),
    }));
  }

  newRun(game: Game, { name, seed, options }: NewRun = {}): Promise<OpenRun> {
    return this.#create(newSavePath(game.id, name), game, { seed, option: options });
  }

  /** A new run as the command line's flags describe it. */
  begin(game: Game, flags: StartOptions & { log?: string }): Promise<OpenRun> {
    // Someone who mistyped the name of a save must be told that this is not it.
    const notices = flags.log ? [`This is a new run, in ${flags.log}.`] : [];
    return this.#create(flags.log ?? newSavePath(game.id), game, flags, notices);
  }

  async resume(
    path: string,
    notices: string[] = [],
    onUnpacking?: (fraction: number) => void,
  ): Promise<OpenRun> {
    const run = await resumeRun(
      path,
      { gameOf: (log) => this.#gameOf(log), mode: 'frozen' },
      onUnpacking,
    );
    return this.#hold(run, notices);
  }

  async viewer(
    app: App,
    log: Log,
    game: Game,
    play: (run: OpenRun) => void,
    options: Omit<ViewerOptions, 'playOnFrom'> = { isShow: true },
  ): Promise<Screen> {
    const { viewerOf } = await import('./open-viewer.ts');
    return viewerOf(app, log, game, options, async (path, step) =>
      play(await this.resume(path, [`You play on from step ${step}, in a new save.`])),
    );
  }

  async report(log: Log, game: Game): Promise<Reported> {
    const { writeReport } = await import('./write-report.ts');
    const place = newReportFolder();
    const { rules } = this.#catalogue;
    const { text, notices } = await writeReport(place, log, game, rules);
    return { place, text, notices };
  }

  async credits(): Promise<Credit[]> {
    return [...projectCredits(MANIFEST), ...JSON.parse(readFileSync(LIBRARIES, 'utf8'))];
  }

  async openLink(url: string): Promise<void> {
    await (await import('open')).default(url);
  }

  react(effects: readonly Effect[]): void {
    const rings = effects.some(({ sound }) => sound === 'buzz' || sound === 'alarm');
    if (rings && this.settings.current.sound) {
      process.stdout.write('\x07');
    }
  }

  /** Runs `work`, and then closes the open run and says where it is, on every way out. */
  async supervise(work: () => Promise<void>): Promise<void> {
    const finish = (): void => {
      const run = this.#current;
      this.#current = undefined;
      run?.close();
      if (run && existsSync(run.log.source.name)) {
        notice(whereSaved(run, this.#catalogue.rules));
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

  #gameOf(log: Log): Game {
    return this.games.find(({ id }) => id === log.header.game) ?? this.#catalogue.lacking(log);
  }

  async #create(
    path: string,
    game: Game,
    start: StartOptions,
    notices: string[] = [],
  ): Promise<OpenRun> {
    const setup = { ...(await setupOf(game, start)), mode: 'frozen' } as const;
    return this.#hold(await createRun(path, game, setup), notices);
  }

  #hold(run: OpenRun, notices: readonly string[]): OpenRun {
    const { name: path } = run.log.source;
    const name = isSave(path) ? saveName(path) : undefined;
    this.#current = { ...run, id: path, name, notices: [...run.notices, ...notices] };
    return this.#current;
  }
}
