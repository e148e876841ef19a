import type { Command, Intent, Menu, Point, Routine } from '@runelog/core';
import type { App } from '../app.ts';
import { type Paragraph, paragraph } from '../display.ts';
import type { Key } from '../keys.ts';
import type { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import { openAim } from './aim.ts';
import { showBanner } from './banner.ts';
import { openCursor } from './cursor.ts';
import { ask, MenuScreen } from './menu.ts';
import { runRoutine } from './routine.ts';

/** `isLull` says that the player has the floor, and no bad news to read. */
type OnStep = (isLull: boolean) => void;

/** Carries out a game's intents: it opens their screens and plays the commands that come of them. */
export class IntentRunner {
  /** The cells that the latest command struck. */
  struck: Point[] = [];
  /** A routine that was stopped before its end, and can be taken up again. */
  interrupted: Routine | undefined;
  readonly #app: App;
  readonly #session: Session;
  readonly #messages: MessageLog;
  readonly #onStep: OnStep;

  constructor(app: App, session: Session, messages: MessageLog, onStep: OnStep) {
    this.#app = app;
    this.#session = session;
    this.#messages = messages;
    this.#onStep = onStep;
  }

  /** `key` is the key that asked for it, if one did. */
  follow(intent: Intent, key?: Key): void {
    const follow = (next: Intent): void => this.follow(next);
    switch (intent.kind) {
      case 'command':
        this.#playIfSure(intent.command);
        break;
      case 'say':
        this.#say(intent.text);
        break;
      case 'menu':
        this.#openMenu(intent);
        break;
      case 'aim':
        openAim(this.#app, intent, key, follow);
        break;
      case 'cursor':
        openCursor(this.#app, intent, this.#session.scene.board, follow);
        break;
      case 'routine':
        this.#begin(intent);
        break;
    }
  }

  #say(text: string): void {
    this.#messages.add([{ text, tone: 'notice' }]);
  }

  #playIfSure(command: Command, afterwards?: () => void): void {
    const question = this.#session.controls.warning?.(this.#session.state, command);
    const play = (): void => {
      if (this.#play(command) !== 'interrupted') {
        afterwards?.();
      }
    };
    if (question) {
      ask(this.#app, question, play);
    } else {
      play();
    }
  }

  /** `interrupted` means that something now needs the player's attention. */
  #play(command: Command, isRoutine = false): 'accepted' | 'refused' | 'interrupted' {
    const { kind, messages } = this.#session.play(command);
    const banners = messages.flatMap(({ banner }) => banner ?? []);
    this.#messages.add(messages);
    this.struck = messages.flatMap(({ at }) => at ?? []);
    this.#onStep(!isRoutine && !messages.some(({ tone }) => tone === 'bad'));
    for (const banner of banners.toReversed()) {
      showBanner(this.#app, banner);
    }
    return kind === 'fault' || banners.length > 0 || this.#session.isOver ? 'interrupted' : kind;
  }

  #openMenu(menu: Menu, selected = 0, news: Paragraph[] = []): void {
    const items = menu.choices.map(({ intent, ...choice }, index) => ({
      ...choice,
      choose: () => {
        if (intent.kind === 'command') {
          this.#messages.age();
          this.#playIfSure(intent.command, () => this.#reopen(menu, index));
        } else {
          this.follow(intent);
        }
      },
    }));
    const text = menu.text ? [paragraph(menu.text)] : [];
    this.#app.open(new MenuScreen(this.#app, { title: menu.title, text, items, selected, news }));
  }

  #reopen(menu: Menu, selected: number): void {
    const next = menu.reopen?.(this.#session.state);
    if (next) {
      this.#openMenu(next, selected, this.#messages.fresh());
    }
  }

  #begin(routine: Routine): void {
    const run = routine.begin();
    // Each turn is planned as soon as the one before is played, so that a routine that has ended
    // does not linger for a tick and swallow a key.
    let command: Command | undefined;
    const plan = (): boolean => {
      const turn = run.next(this.#session.state);
      command = turn.kind === 'command' ? turn.command : undefined;
      this.interrupted = turn.kind === 'done' ? undefined : routine;
      if (turn.kind !== 'command' && turn.text) {
        this.#say(turn.text);
      }
      if (turn.kind === 'done') {
        this.#onStep(true);
      }
      return command !== undefined;
    };
    if (plan()) {
      runRoutine(this.#app, () => this.#play(command as Command, true) === 'accepted' && plan());
    }
  }
}
