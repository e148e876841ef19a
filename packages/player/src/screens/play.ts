import type { Intent } from '@runelog/core';
import type { Screen } from '../app.ts';
import {
  type Button,
  buttonFor,
  type Display,
  marked,
  paragraph,
  type Size,
  type Spot,
} from '../display.ts';
import type { Key } from '../keys.ts';
import { reportBug } from '../lobby/bug-report.ts';
import { EndingScreen, endingButtons } from '../lobby/ending.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { openPause } from '../lobby/pause.ts';
import { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import type { CommonName, Keymap } from '../settings/keymap.ts';
import { openActionMenu } from './action-menu.ts';
import { askForCommand, askForNote, showHelp, showHistory } from './asides.ts';
import { GameClock } from './game-clock.ts';
import { IntentRunner } from './intents.ts';
import { keyBar } from './key-bar.ts';
import { personalised } from './personalised.ts';
import { offerHint, recallRun } from './play-messages.ts';
import { Pointer } from './pointer.ts';

const STANDING_STILL = 'Time stands still until you move.';

/** The game itself. */
export class PlayScreen implements Screen {
  readonly #lobby: Lobby;
  readonly #session: Session;
  readonly #messages = new MessageLog();
  readonly #intents: IntentRunner;
  readonly #pointer: Pointer;
  readonly #clock: GameClock;
  #columns = Infinity;

  readonly #common: Readonly<Record<CommonName, () => void | Promise<void>>> = {
    'start-stop': () => this.#clock.toggle(),
    'fast-forward': () => this.#clock.changeSpeed(),
    'carry-on': () => this.#follow(this.#intents.interrupted),
    'all-actions': () =>
      openActionMenu(this.#lobby.app, this.#session, this.#keymap, (key) => this.press(key)),
    'past-messages': () => showHistory(this.#lobby.app, this.#messages),
    'type-command': () =>
      askForCommand(this.#lobby.app, this.#session, (intent) => this.#follow(intent)),
    'leave-note': () => askForNote(this.#lobby.app, this.#session, this.#messages),
    'report-bug': () => reportBug(this.#lobby, this.#session.run.log, this.#session.game),
    'show-help': () => showHelp(this.#lobby, this.#session, this.#columns),
    'pause-menu': () => openPause(this.#lobby, this.#session, this.#common['show-help']),
  };

  constructor(lobby: Lobby, session: Session) {
    this.#lobby = lobby;
    this.#session = session;
    this.#pointer = new Pointer(session);
    this.#clock = new GameClock(session);
    this.#intents = new IntentRunner(lobby.app, lobby.host, session, this.#messages, (isLull) =>
      this.#afterStep(isLull),
    );
  }

  get #keymap(): Keymap {
    return this.#lobby.host.settings.keymap(this.#session.game);
  }

  open(onClose: () => void): void {
    recallRun(this.#messages, this.#session, this.#lobby.host);
    this.#lobby.app.open(this, onClose);
    this.#afterStep(true);
  }

  get tickMs(): number | undefined {
    return this.#clock.waitMs;
  }

  tick(): void {
    this.#clock.tick((command) => this.#intents.tick(command));
    this.#pointer.lookAgain();
  }

  get holdsKeys(): boolean {
    return this.#clock.holdsKeys;
  }

  get padKeys(): Screen['padKeys'] {
    return this.#keymap.padKeys(this.holdsKeys);
  }

  interrupt(): void {
    this.#clock.pause();
  }

  covered(): void {
    if (this.holdsKeys) {
      this.#clock.pause();
    }
  }

  release(key: Key): void {
    this.#clock.release(key);
  }

  display(_below: Display, size: Size): Display {
    const { text: pointedAt, cells = [] } = this.#pointer.seen ?? {};
    const text = this.#clock.isWaitingForKey ? STANDING_STILL : pointedAt;
    const keymap = this.#keymap;
    this.#columns = size.columns;
    return {
      scene: personalised(this.#session.scene, keymap, this.#session.run.name),
      marks: [...marked(this.#intents.struck, 'hit'), ...marked(cells, 'path')],
      messages: [...this.#messages.recent(size.rows), ...(text ? [paragraph(text, 'sand')] : [])],
      buttons: this.#buttons(keymap),
      keys: keyBar(this.#session, keymap, this.#intents.interrupted !== undefined),
    };
  }

  press(key: Key, willRelease = false): void | Promise<void> {
    const { controls, state, selection, isOver } = this.#session;
    const keymap = this.#keymap;
    const name = keymap.nameOf(key) ?? '';
    const action = isOver ? undefined : controls.actions[name];
    const direction = isOver ? undefined : keymap.directionOf(key);
    const button = isOver ? buttonFor(this.#buttons(keymap), key) : undefined;
    const held = this.holdsKeys ? keymap.heldBy(key) : undefined;
    if (held) {
      return this.#clock.press(held, key, willRelease);
    }
    if (button) {
      return button.act();
    }
    if (action && (key !== 'escape' || action.button?.(state, selection))) {
      return this.#follow(action.intent(state, selection), key);
    }
    if (direction) {
      return this.#follow(controls.direction?.(state, direction, selection));
    }
    const pauses = key === 'escape' || (key === 'enter' && isOver);
    return this.#common[pauses ? 'pause-menu' : (name as CommonName)]?.();
  }

  hover(spot: Spot): void {
    this.#pointer.moveTo(spot);
  }

  click(spot: Spot): void {
    this.hover(spot);
    const [key] = this.#keymap.keysOf((spot.kind === 'panel' && spot.row.action) || '');
    this.#follow(this.#pointer.seen?.intent, key);
  }

  #follow(intent: Intent | undefined, key?: Key): void {
    if (intent && !this.#session.isOver) {
      if (intent.kind !== 'select') {
        this.#messages.age();
      }
      this.#intents.struck = [];
      this.#pointer.forget(intent.kind === 'select' ? intent.remark : undefined);
      this.#intents.follow(intent, key);
    }
  }

  #buttons(keymap: Keymap): Button[] {
    const { controls, state, selection, isOver } = this.#session;
    if (isOver) {
      return endingButtons(this.#lobby, this.#session);
    }
    const own = Object.entries(controls.actions).flatMap(([name, action]) => {
      const label = action.button?.(state, selection);
      const act = (): void => this.#follow(action.intent(state, selection));
      return label ? [{ key: keymap.keysOf(name)[0], label, act }] : [];
    });
    return [...own, ...this.#clock.buttons(keymap)];
  }

  #afterStep(isLull: boolean): void {
    this.#clock.afterStep();
    if (this.#session.isOver) {
      this.#lobby.app.open(new EndingScreen(this.#lobby, this.#session));
    } else if (isLull) {
      // At any other time a hint would scroll away unread, or push bad news off a small screen.
      offerHint(this.#messages, this.#session, this.#lobby.host);
    }
  }
}
