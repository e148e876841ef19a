import { parseCommand, play, titleOf } from '@runelog/core';
import type { App, Screen } from '../app.ts';
import { type Display, type KeyHelp, keyHelp, marked, paragraph, type Size } from '../display.ts';
import type { Host } from '../host.ts';
import { directionOf, type Key, keyName } from '../keys.ts';
import { MessageLog } from '../message-log.ts';
import type { Session } from '../session.ts';
import { showBanner } from './banner.ts';
import { helpPage, type KeyBinding } from './help.ts';
import { IntentRunner } from './intents.ts';
import { MenuScreen } from './menu.ts';
import { PageScreen } from './page.ts';
import { prompt } from './prompt.ts';

/** How far back the message history reaches when a run is resumed. */
const REMEMBERED_STEPS = 60;

interface OwnKey extends KeyBinding {
  act(): void | Promise<void>;
}

/** The game itself. `leave` closes the run and goes to the title screen. */
export class PlayScreen implements Screen {
  readonly #app: App;
  readonly #host: Host;
  readonly #session: Session;
  readonly #leave: () => Promise<void>;
  readonly #messages = new MessageLog();
  readonly #intents: IntentRunner;

  /** The keys that every game has. A game's own action takes a key before these do. */
  readonly #ownKeys: readonly OwnKey[] = [
    { keys: ['c'], label: 'Carry on after a stop', act: () => this.#carryOn() },
    { keys: ['p', 'ctrl+p'], label: 'Past messages', act: () => this.#showHistory() },
    { keys: [':'], label: 'Type a command', act: () => this.#askForCommand() },
    { keys: ['N'], label: 'Leave a note in the log', act: () => this.#askForNote() },
    { keys: ['!'], label: 'Write a bug report', act: () => this.#report() },
    { keys: ['?', 'f1'], label: 'Help', act: () => this.#showHelp() },
    { keys: ['q', 'escape'], label: 'Quit; every turn is saved', act: () => this.#pause() },
  ];

  constructor(app: App, host: Host, session: Session, leave: () => Promise<void>) {
    this.#app = app;
    this.#host = host;
    this.#session = session;
    this.#leave = leave;
    this.#intents = new IntentRunner(app, session, this.#messages, (isLull) =>
      this.#afterStep(isLull),
    );
  }

  open(): void {
    for (const messages of this.#session.history(REMEMBERED_STEPS)) {
      this.#messages.age();
      this.#messages.add(messages);
    }
    this.#messages.add(this.#session.run.notices.map((text) => ({ text, tone: 'notice' })));
    this.#app.open(this);
    this.#afterStep(true);
  }

  display(_below: Display, size: Size): Display {
    return {
      scene: this.#session.scene,
      marks: marked(this.#intents.struck, 'hit'),
      messages: this.#messages.recent(size.rows),
      keys: this.#keyBar(),
    };
  }

  press(key: Key): void | Promise<void> {
    const { controls, state, isOver } = this.#session;
    const action = Object.values(controls.actions).find(({ keys }) => keys.includes(key));
    const direction = directionOf(key);
    const intent =
      action?.intent(state, undefined) ?? (direction && controls.direction?.(state, direction));
    if (intent && !isOver) {
      this.#messages.age();
      this.#intents.struck = [];
      return this.#intents.follow(intent, key);
    }
    return key === 'enter'
      ? this.#pause()
      : this.#ownKeys.find(({ keys }) => keys.includes(key))?.act();
  }

  #keyBar(): KeyHelp[] {
    const { controls, state, isOver } = this.#session;
    if (isOver) {
      return keyHelp(['Enter', 'menu'], ['p', 'past messages']);
    }
    const captions = Object.values(controls.actions).flatMap((action) => {
      const label = action.caption?.(state, undefined);
      return label ? [{ key: keyName(action.keys[0] ?? ''), label }] : [];
    });
    const carryOn = this.#intents.interrupted ? keyHelp(['c', 'carry on']) : [];
    return [...keyHelp(['?', 'help'], ['q', 'quit']), ...carryOn, ...captions];
  }

  #afterStep(isLull: boolean): void {
    const ending = this.#session.isOver ? this.#session.scene.ending : undefined;
    if (ending) {
      showBanner(this.#app, ending);
    } else if (isLull) {
      // At any other time a hint would scroll away unread, or push bad news off a small screen.
      this.#offerHint();
    }
  }

  #offerHint(): void {
    const { controls, game, state } = this.#session;
    const { seenHints } = this.#host;
    const hint = controls.hints?.(state).find(({ id }) => !seenHints.has(`${game.id}/${id}`));
    if (hint) {
      seenHints.add(`${game.id}/${hint.id}`);
      const keyOf = (name: string): string => keyName(controls.actions[name]?.keys[0] ?? name);
      this.#messages.addHint(hint.text.replace(/\{(\w+)\}/g, (_, name) => `[${keyOf(name)}]`));
    }
  }

  #carryOn(): void {
    const routine = this.#intents.interrupted;
    if (routine && !this.#session.isOver) {
      this.#messages.age();
      this.#intents.follow(routine);
    }
  }

  #showHistory(): void {
    this.#app.open(new PageScreen(this.#app, 'Past messages', this.#messages.all(), 'end'));
  }

  #showHelp(): void {
    const { controls, game } = this.#session;
    const page = helpPage(controls, this.#ownKeys);
    this.#app.open(new PageScreen(this.#app, `${titleOf(game)}: help`, page, 'top'));
  }

  #askForCommand(): void {
    prompt(this.#app, 'Command', (text) => {
      this.#messages.age();
      this.#intents.follow(play(parseCommand(this.#session.game.commands, text)));
    });
  }

  #askForNote(): void {
    prompt(this.#app, 'A note on this moment', (text) => {
      this.#session.run.recording.note(text);
      this.#messages.add([{ text: `Noted: ${text}`, tone: 'notice' }]);
    });
  }

  async #report(): Promise<void> {
    const place = await this.#host.report(this.#session.run);
    const text = ['It holds your notes and the log of this run, and nothing personal:', place];
    showBanner(this.#app, { title: 'Bug report written', colour: 'green', text });
  }

  #pause(): void {
    const { game, run, isOver } = this.#session;
    const text = [
      paragraph(`Seed ${run.recording.header.seed}. Every turn is saved in:`),
      paragraph(run.log.source.name, 'grey'),
    ];
    const items = [
      ...(isOver ? [] : [{ key: 'r', label: 'Return to the game', choose: () => {} }]),
      { key: 't', label: isOver ? 'Play again' : 'Title screen', choose: this.#leave },
      { key: '!', label: 'Write a bug report', choose: () => this.#report() },
      { key: '?', label: 'Help', choose: () => this.#showHelp() },
      { key: 'q', label: 'Quit', choose: () => this.#app.closeAll() },
    ];
    this.#app.open(new MenuScreen(this.#app, { title: titleOf(game), text, items }));
  }
}
