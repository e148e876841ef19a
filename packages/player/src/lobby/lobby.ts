import type { Game, Log, OpenRun } from '@runelog/core';
import type { App } from '../app.ts';
import type { Host, Save } from '../host.ts';
import { showBanner } from '../screens/banner.ts';
import { PlayScreen } from '../screens/play.ts';
import { Session } from '../session.ts';
import { openNewRun } from './new-run.ts';
import { SavesScreen } from './saves.ts';
import { StartScreen } from './start.ts';
import { latestUnfinished } from './summary.ts';

/** The ways between the screens that surround every game. */
export class Lobby {
  readonly app: App;
  readonly host: Host;
  #start: StartScreen | undefined;

  constructor(app: App, host: Host) {
    this.app = app;
    this.host = host;
  }

  /** Closes any run, and shows the start screen. */
  async start(): Promise<void> {
    this.#start = new StartScreen(this, await latestUnfinished(this.host));
    this.app.closeAll();
    this.app.open(this.#start);
  }

  async chooseSave(game: Game): Promise<void> {
    const forget = (save: Save): void => this.#start?.forget(save);
    this.app.open(new SavesScreen(this, game, await this.host.saves(game), forget));
  }

  newRun(game: Game, name?: string): Promise<void> {
    return openNewRun(this, game, name);
  }

  play(run: OpenRun): void {
    const screen = new PlayScreen(this, new Session(run));
    this.app.closeAll();
    screen.open(() => run.close());
  }

  async resume(save: Save): Promise<void> {
    this.play(await save.resume());
  }

  /** Plays a log back. `onClose` is called once the log is no longer needed. */
  async watch(log: Log, game: Game, onClose?: () => void): Promise<void> {
    try {
      this.app.open(await this.host.viewer(this.app, log, game, (run) => this.play(run)), onClose);
    } catch (error) {
      onClose?.();
      throw error;
    }
  }

  /** Says what is wrong with the settings file, if anything is. */
  warnOfSettings(): void {
    const { problem } = this.host.settings;
    if (problem) {
      const advice =
        'The file is left as it is. Until it is mended or deleted, changes of settings last only until you exit.';
      showBanner(this.app, { title: 'Settings', colour: 'orange', text: [problem, '', advice] });
    }
  }
}
