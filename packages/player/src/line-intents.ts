import type { Choice, Command, Intent, Menu, Routine } from '@runelog/core';
import type { LineVoice } from './line-voice.ts';
import { choiceInWords } from './line-words.ts';
import type { Session } from './session.ts';

/** Follows intents in line mode, where a menu or a warning is a question for the next line. */
export class LineIntents {
  hasExited = false;
  readonly #session: Session;
  readonly #voice: LineVoice;
  /** Whether to ask before a risky command. A program's commands are taken at their word. */
  readonly #asksFirst: boolean;
  /** What the next line can answer: a number, or `yes`. */
  #answers = new Map<string, () => void>();

  constructor(session: Session, voice: LineVoice, asksFirst: boolean) {
    this.#session = session;
    this.#voice = voice;
    this.#asksFirst = asksFirst;
  }

  /** Takes a line as the answer to the open question. If it is none, the question is dropped. */
  answer(text: string): boolean {
    const answer = this.#answers.get(text);
    if (!answer && /^\d+$/.test(text) && this.#answers.has('1')) {
      this.#voice.print(`Choose 1 to ${this.#answers.size}, or type a command.`);
      return true;
    }
    this.#answers = new Map();
    answer?.();
    return answer !== undefined;
  }

  follow(intent: Intent): void {
    switch (intent.kind) {
      case 'command':
        this.playIfSure(intent.command);
        break;
      case 'say':
        this.#voice.print(intent.text);
        break;
      case 'select':
        this.#session.selection = intent.selection;
        this.#voice.print(intent.text);
        break;
      case 'exit':
        this.hasExited = true;
        break;
      case 'menu':
        this.#offer([intent.title, intent.text].filter(Boolean).join('. '), intent.choices, intent);
        break;
      case 'aim':
        this.#offer(
          intent.title,
          intent.targets.map(({ text, intent }) => ({ label: text, intent })),
        );
        break;
      case 'cursor':
        this.#voice.describe('full');
        break;
      case 'routine':
        this.#run(intent);
        break;
    }
  }

  #offer(title: string, choices: readonly Choice[], menu?: Menu): void {
    this.#voice.print(`${title.replace(/\.$/, '')}. Type a number to choose:`);
    const offered = choices.filter(({ intent }) => intent.kind !== 'cursor');
    for (const [index, choice] of offered.entries()) {
      this.#voice.print(`${index + 1}. ${choiceInWords(choice)}`);
    }
    this.#expect(offered, menu);
  }

  /** A menu that reopens keeps answering to its numbers, without being read out again. */
  #expect(choices: readonly Choice[], menu?: Menu): void {
    for (const [index, { intent }] of choices.entries()) {
      this.#answers.set(`${index + 1}`, () => {
        this.follow(intent);
        const next = this.#answers.size === 0 && menu?.reopen?.(this.#session.state);
        if (next) {
          this.#expect(next.choices, next);
        }
      });
    }
  }

  playIfSure(command: Command): void {
    const { controls, state } = this.#session;
    const question = this.#asksFirst && controls.warning?.(state, command);
    const play = (): void => {
      if (this.#play(command)) {
        this.#voice.describe('brief');
      }
    };
    if (!question) {
      play();
      return;
    }
    this.#voice.print(`${question} Type yes or no.`);
    const decline = (): void => this.#voice.print('You think better of it.');
    this.#answers.set('yes', play).set('y', play).set('no', decline).set('n', decline);
  }

  #play(command: Command): boolean {
    const { kind, messages } = this.#session.play(command);
    this.#voice.tell(messages);
    return kind === 'accepted';
  }

  #run(routine: Routine): void {
    const run = routine.begin();
    let turn = run.next(this.#session.state);
    while (turn.kind === 'command' && this.#play(turn.command) && !this.#session.isOver) {
      turn = run.next(this.#session.state);
    }
    if (turn.kind !== 'command' && turn.text) {
      this.#voice.print(turn.text);
    }
    this.#voice.describe('brief');
    const next = turn.kind === 'done' && run.afterwards?.(this.#session.state);
    if (next) {
      this.follow(next);
    }
  }
}
