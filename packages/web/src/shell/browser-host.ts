import {
  type Controls,
  type Game,
  type Log,
  messageOf,
  type OpenRun,
  resumeIn,
  startIn,
} from '@runelog/core';
import { bugReport, cut, REPORT_LOG_NAME } from '@runelog/inspector';
import {
  type App,
  type Credit,
  type Effect,
  type Host,
  Lobby,
  type NewRun,
  type Reported,
  type Runner,
  type Save,
  type Screen,
  SettingsStore,
  showBanner,
  type Transfers,
} from '@runelog/player';
import { EffectFeed } from '../effects.ts';
import { GAMES, gameOf } from '../games.ts';
import { deleteSave, listSaves, readSave, type SaveRecord } from '../logs/database.ts';
import { askForFile, blobOf, download, type LoadedLog, loadLog, logOf } from '../logs/files.ts';
import { lockSave } from '../logs/lock.ts';
import { fileNameOf, StoredLog } from '../logs/stored-log.ts';
import type { ViewerProps } from '../viewer/log-viewer.tsx';
import { CARGO, pageWith } from './cargo.ts';
import { hintMemory, localSettings } from './local.ts';
import { ViewerScreen } from './viewer-screen.ts';

const REPORT_NAME = 'runelog-report.html';

function newRecord(game: Game, name = ''): SaveRecord {
  const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  return { id, game: game.id, name, lastPlayed: new Date() };
}

/** Keeps the player's runs and settings in the browser. */
export class BrowserHost implements Host {
  readonly games = GAMES;
  readonly settings = new SettingsStore(localSettings, GAMES);
  readonly seenHints = hintMemory();
  readonly tracker = CARGO.tracker;
  readonly hasWindow = true;
  readonly effects = new EffectFeed();
  readonly lobby: Lobby;
  /** Of the game that was begun last. */
  legend: Controls['legend'];
  readonly #app: App;
  readonly #runner: Runner;

  readonly transfers: Transfers = {
    download: ({ source }) => download(source.name, blobOf(source)),
    open: () => askForFile((file) => this.openFiles([file])),
  };

  constructor(app: App, runner: Runner) {
    this.#app = app;
    this.#runner = runner;
    this.lobby = new Lobby(app, this);
  }

  /** A browser that keeps no saves can still show a log, and says what is wrong on a new game. */
  async saves(game: Game): Promise<Save[]> {
    const records = await listSaves(game.id).catch(() => []);
    return records.map((record) => this.#saveOf(game, record));
  }

  newRun(game: Game, { name, seed, options }: NewRun = {}): Promise<OpenRun> {
    const setup = { seed: seed ?? `${crypto.getRandomValues(new Uint32Array(1))[0]}`, options };
    return this.#hold(newRecord(game, name), async (held) => {
      const run = startIn(held, game, { ...setup, mode: 'frozen' });
      await held.flush();
      return run;
    });
  }

  async viewer(_app: App, { source }: Log): Promise<Screen> {
    return this.viewerOf([await loadLog(source.name, blobOf(source))], 'show');
  }

  /** One file opens in the viewer, and two side by side. */
  openFiles(files: readonly File[]): void {
    this.#runner.act(() =>
      this.#app.guarded(async () => {
        const logs = await Promise.all(files.slice(0, 2).map((file) => loadLog(file.name, file)));
        logs.map(logOf).forEach(gameOf);
        this.#app.interrupt();
        this.#app.open(this.viewerOf(logs));
      }),
    );
  }

  viewerOf(logs: readonly LoadedLog[], at?: ViewerProps['at']): Screen {
    const screen = new ViewerScreen({
      logs,
      at,
      effects: this.effects,
      onClose: () => this.#runner.act(() => this.#app.close(screen)),
      onPlayOn: async (log, step) => {
        const run = await this.#playOn(log, step);
        this.#runner.act(() => this.lobby.play(run));
      },
    });
    return screen;
  }

  async report(log: Log, game: Game): Promise<Reported> {
    const { text, at } = bugReport(log, game, { versions: { Runelog: CARGO.version } });
    download(REPORT_NAME, await pageWith(log.source, REPORT_LOG_NAME, at));
    return { place: `${REPORT_NAME}, among your downloads`, text };
  }

  async credits(): Promise<Credit[]> {
    return [...CARGO.credits];
  }

  async openLink(url: string): Promise<void> {
    window.open(url, '_blank', 'noopener');
  }

  react(effects: readonly Effect[]): void {
    this.effects.emit(effects);
  }

  #saveOf(game: Game, record: SaveRecord): Save {
    const place = fileNameOf(record);
    return {
      game,
      id: record.id,
      name: record.name,
      place,
      lastPlayed: record.lastPlayed,
      open: async () => ({
        ...logOf({ name: place, bytes: await readSave(record.id) }),
        close() {},
      }),
      resume: () => this.#hold(record, async (held) => resumeIn(held, { gameOf, mode: 'frozen' })),
      async delete() {
        const unlock = await lockSave(record.id);
        await deleteSave(record.id).finally(unlock);
      },
    };
  }

  #playOn(loaded: LoadedLog, step: number): Promise<OpenRun> {
    const log = logOf(loaded);
    const game = gameOf(log);
    const text = [...cut(log, game, { to: step, endsBare: true }).text].join('');
    return this.#hold(newRecord(game, loaded.name.replace(/\.jsonl.*/i, '')), async (held) => {
      held.append(new TextEncoder().encode(text));
      await held.flush();
      return resumeIn(held, { gameOf, mode: 'frozen' }, ['You play on in a new save.']);
    });
  }

  async #hold(record: SaveRecord, begin: (held: StoredLog) => Promise<OpenRun>): Promise<OpenRun> {
    let hasBegun = false;
    const held = await StoredLog.open(record, (error) => hasBegun && this.#tellUnsaved(error));
    try {
      const run = await begin(held);
      hasBegun = true;
      this.legend = gameOf(run.log).controls?.legend;
      return { ...run, id: record.id, name: record.name };
    } catch (error) {
      held.close();
      throw error;
    }
  }

  #tellUnsaved(error: unknown): void {
    const advice =
      'Your latest move is not saved yet, and no other is taken until it is. The pause menu can download the whole log.';
    this.#runner.act(() => {
      this.#app.interrupt();
      showBanner(this.#app, {
        title: 'Not saved',
        colour: 'red',
        text: [messageOf(error), advice],
      });
    });
  }
}
