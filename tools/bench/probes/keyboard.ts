import { type Command, formatCommand, type Intent, sameJson } from '@runelog/core';
import type { Lobby, Session } from '@runelog/player';
import { PlayScreen } from '../../../packages/player/src/screens/play.ts';
import type { Keymap } from '../../../packages/player/src/settings/keymap.ts';
import { app, msToFrame, type } from './screen.ts';

export interface Times {
  /** From each key to its frame. A key that is held has its effect in the tick after it. */
  readonly keys: number[];
  readonly ticks: number[];
}

/** Plays a run's commands as a person would, by the game's own keys where one key gives the command. */
export class Keyboard {
  readonly #session: Session;
  readonly #screen: PlayScreen;
  readonly #keymap: Keymap;
  readonly #times: Times;
  #held: readonly string[] = [];

  constructor(lobby: Lobby, session: Session, times: Times) {
    this.#session = session;
    this.#screen = new PlayScreen(lobby, session);
    this.#keymap = lobby.host.settings.keymap(session.game);
    this.#times = times;
    app.closeAll();
    this.#screen.open(() => session.run.close());
  }

  async press(key: string): Promise<void> {
    this.#times.keys.push(await msToFrame(() => app.press(key)));
  }

  /** Looks for the command among `keys`, and failing that types it, which is not timed. */
  async play(command: Command, keys: readonly string[]): Promise<void> {
    const key = keys.find((each) => {
      const intent = this.#intentOf(each);
      return intent?.kind === 'command' && sameJson(intent.command, command);
    });
    if (command[0] === this.#session.game.clock?.verb) {
      await this.#tick(command.slice(1).map(String));
    } else if (key) {
      await this.press(key);
    } else {
      await type(`:${formatCommand(command)}`);
      await msToFrame(() => app.press('enter'));
    }
    await this.backToGame('Y');
  }

  /** Gives the answer to any question, and Esc to anything else. */
  async backToGame(answer: string): Promise<void> {
    for (let key = answer; app.top !== this.#screen && !this.#session.isOver; key = 'escape') {
      this.#held = [];
      await this.press(key);
    }
  }

  #intentOf(key: string): Intent | undefined {
    const { controls, state, selection } = this.#session;
    const direction = this.#keymap.directionOf(key);
    return (
      controls.actions[this.#keymap.nameOf(key) ?? '']?.intent(state, selection) ??
      (direction && controls.direction?.(state, direction, selection))
    );
  }

  async #tick(buttons: readonly string[]): Promise<void> {
    const keys = buttons.map((name) => this.#keymap.keysOf(name)[0] ?? '');
    const pressed = keys.filter((key) => app.tickMs === undefined || !this.#held.includes(key));
    for (const key of this.#held.filter((each) => !keys.includes(each))) {
      app.release(key);
    }
    this.#held = keys;
    const ms = await msToFrame(async () => {
      for (const key of pressed) {
        await app.press(key, true);
      }
      // Space starts the clock, or else jumps, which starts it too.
      await (app.tickMs === undefined && app.press('space'));
      await app.tick();
    });
    this.#times.ticks.push(ms);
    if (pressed.length > 0) {
      this.#times.keys.push(ms);
    }
  }
}
