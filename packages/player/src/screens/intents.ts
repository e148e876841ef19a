import type { Command, Intent, Menu, Play, Point, Routine, Scene } from '@runelog/core';
import type { App } from '../app.ts';
import { sceneOf } from '../defaults.ts';
import { type Paragraph, paragraph } from '../display.ts';
import type { Host } from '../host.ts';
import type { Key } from '../keys.ts';
import type { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import { openAim } from './aim.ts';
import { showBanner } from './banner.ts';
import { BEAT_MS, showBeats } from './beats.ts';
import { openCursor } from './cursor.ts';
import { ask, openMenu } from './menu.ts';
import { personalised } from './personalised.ts';
import { ROUTINE_TURN_MS, runRoutine } from './routine.ts';

/** `isLull` says that the player has the floor, and no bad news to read. */
type OnStep = (isLull: boolean) => void;

type Result = 'accepted' | 'refused' | 'interrupted';

/** More than any window shows under a board. */
const EARLIER_MESSAGES = 60;

/** Carries out a game's intents: it opens their screens and plays the commands that come of them. */
export class IntentRunner {
  /** The cells that the latest command struck. */
  struck: Point[] = [];
  /** A routine that was stopped before its end, and can be taken up again. */
  interrupted: Routine | undefined;
  readonly #app: App;
  readonly #host: Host;
  readonly #session: Session;
  readonly #messages: MessageLog;
  readonly #onStep: OnStep;
  #showLastBeats = (): void => {};

  constructor(app: App, host: Host, session: Session, messages: MessageLog, onStep: OnStep) {
    this.#app = app;
    this.#host = host;
    this.#session = session;
    this.#messages = messages;
    this.#onStep = onStep;
  }

  /** `key` is the key that asked for it, if one did. */
  follow(intent: Intent, key?: Key): void {
    const follow = (next: Intent): void => this.follow(next);
    const keymap = this.#host.settings.keymap(this.#session.game);
    const picking = { app: this.#app, keymap, follow };
    switch (intent.kind) {
      case 'command':
        this.#playIfSure(intent);
        break;
      case 'say':
        this.#say(intent.text);
        break;
      case 'select':
        this.#session.selection = intent.selection;
        break;
      case 'exit':
        this.#app.closeAll();
        break;
      case 'menu':
        this.#openMenu(intent);
        break;
      case 'aim':
        openAim(picking, intent, key);
        break;
      case 'cursor':
        openCursor(picking, intent, this.#session.scene.board);
        break;
      case 'routine':
        this.#begin(intent);
        break;
    }
  }

  /** Plays one tick of a game in real time. Returns false if time must stop, as on a fault. */
  tick(command: Command): boolean {
    const { faults } = this.#session;
    const result = this.#play(command, 'clock');
    const waitsForKey = result === 'interrupted' && this.#session.controls.held !== undefined;
    return result !== 'refused' && !waitsForKey && this.#session.faults === faults;
  }

  #say(text: string): void {
    this.#messages.add([{ text, tone: 'notice' }]);
  }

  #playIfSure({ command, buzzes }: Play, afterwards?: () => void): void {
    const question = this.#session.controls.warning?.(this.#session.state, command);
    const play = (): void => {
      const result = this.#play(command, afterwards ? 'menu' : 'key');
      if (result === 'refused' && buzzes) {
        this.#host.react([{ sound: 'buzz' }]);
      }
      if (result !== 'interrupted') {
        afterwards?.();
      }
    };
    if (question) {
      ask(this.#app, question, play, { onCancel: afterwards });
    } else {
      play();
    }
  }

  /** `interrupted` means that something now needs the player's attention. */
  #play(command: Command, source: 'key' | 'menu' | 'routine' | 'clock'): Result {
    const earlier = this.#messages.recent(EARLIER_MESSAGES);
    const played = this.#session.play(command);
    const { kind, messages } = played;
    const banners = messages.flatMap(({ banner }) => banner ?? []);
    if (source === 'clock') {
      this.#messages.addAfresh(messages);
    } else {
      this.#messages.add(messages);
    }
    this.struck = messages.flatMap(({ at }) => at ?? []);
    // Bad news that is shown blow by blow has been read by the time a hint appears.
    const hasUnreadNews = messages.some(({ tone, beat }) => tone === 'bad' && !beat);
    this.#onStep(source !== 'routine' && !hasUnreadNews);
    for (const banner of banners.toReversed()) {
      showBanner(this.#app, banner);
    }
    const hidesBanner = banners.length > 0 || this.#session.isOver;
    const beatMs = this.#host.settings.paced(BEAT_MS);
    const { game, run } = this.#session;
    const sceneAt = (state: unknown): Scene =>
      personalised(sceneOf(game, state), this.#host.settings.keymap(game), run.name);
    const showsBeats = source === 'key' && !game.clock;
    const setting = { sceneAt, beatMs, earlier, hidesBanner };
    this.#showLastBeats = () => showBeats(this.#app, played, { ...setting, react() {} });
    if (showsBeats) {
      showBeats(this.#app, played, { ...setting, react: (told) => this.#host.react(told) });
    } else {
      this.#host.react(messages);
    }
    return kind === 'fault' || hidesBanner ? 'interrupted' : kind;
  }

  #openMenu(menu: Menu, selected = 0, news: Paragraph[] = []): void {
    const choosing = (intent: Intent, index: number) => (): void => {
      if (intent.kind === 'command') {
        this.#messages.age();
        this.#playIfSure(intent, menu.reopen && (() => this.#reopen(menu, index)));
      } else {
        this.follow(intent);
      }
    };
    const items = menu.choices.map(({ intent, shortcuts, ...choice }, index) => ({
      ...choice,
      choose: choosing(intent, index),
      shortcuts: shortcuts?.map((shortcut) => ({
        ...shortcut,
        act: choosing(shortcut.intent, index),
      })),
    }));
    const text = menu.text ? [paragraph(menu.text)] : [];
    const screen = openMenu(this.#app, { title: menu.title, text, items });
    screen.selected = menu.selected ?? selected;
    screen.news = news;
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
        const next = run.afterwards?.(this.#session.state);
        if (next) {
          this.follow(next);
        }
      }
      return command !== undefined;
    };
    if (plan()) {
      const playTurn = (): boolean => {
        const goesOn = this.#play(command as Command, 'routine') === 'accepted' && plan();
        if (!goesOn) {
          this.#showLastBeats();
        }
        return goesOn;
      };
      runRoutine(this.#app, this.#host.settings.paced(ROUTINE_TURN_MS), playTurn);
    }
  }
}
