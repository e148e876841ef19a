import {
  type Choice,
  type Command,
  formatCommand,
  type Intent,
  isWorthTelling,
  type Menu,
  type Message,
  parseCommand,
  type Routine,
  say,
  UsageError,
  withoutComment,
} from '@runelog/core';
import { compassDirection } from './keys.ts';
import { passingOf, passTime } from './line-time.ts';
import { adviceOn, choiceInWords, helpLines, situation } from './line-words.ts';
import type { Session } from './session.ts';

/** Play as a dialogue of lines, for screen readers, pipes and programs. */
export class LineMode {
  isFinished = false;
  readonly #session: Session;
  readonly #print: (line: string) => void;
  /** Whether to ask before a risky command. A program's commands are taken at their word. */
  readonly #asksFirst: boolean;
  /** What the next line can answer: a number, or `yes`. */
  #answers = new Map<string, () => void>();

  constructor(session: Session, print: (line: string) => void, asksFirst: boolean) {
    this.#session = session;
    this.#print = print;
    this.#asksFirst = asksFirst;
  }

  begin(): void {
    this.#tell(this.#session.history(1).flat());
    this.#describe('full');
    this.#print('Type a command, or "help".');
  }

  enter(line: string): void {
    const note = /^\s*note\s+(\S.*)$/i.exec(line)?.[1];
    const text = withoutComment(line).toLowerCase();
    if (note) {
      this.#session.run.recording.note(note.trim());
      this.#print('Noted.');
    } else if (text !== '') {
      this.#answer(text);
    }
  }

  #answer(text: string): void {
    const answer = this.#answers.get(text);
    if (!answer && /^\d+$/.test(text) && this.#answers.has('1')) {
      this.#print(`Choose 1 to ${this.#answers.size}, or type a command.`);
      return;
    }
    this.#answers = new Map();
    (answer ?? (() => this.#interpret(text)))();
  }

  #interpret(text: string): void {
    const { game, controls, state, selection } = this.#session;
    const [, action] =
      Object.entries(controls.actions).find(([name]) => name === text.replace(/ all$/, '')) ?? [];
    try {
      const passing = passingOf(game, text);
      if (passing) {
        this.#tell(passTime(this.#session, passing));
        this.#describe('brief');
      } else {
        this.#playIfSure(parseCommand(game.commands, text));
      }
    } catch (error) {
      if (!(error instanceof UsageError)) {
        throw error;
      }
      if (this.#obeyOwnWord(text)) {
        return;
      }
      const direction = compassDirection(text);
      const intent =
        action?.intent(state, selection) ??
        (direction && controls.direction?.(state, direction, selection)) ??
        controls.understand?.(state, text.split(/\s+/));
      this.#follow(intent ?? say(adviceOn(this.#session, text) ?? error.message));
    }
  }

  #obeyOwnWord(word: string): boolean {
    const { game, state } = this.#session;
    if (word === 'look' || word === 'status') {
      this.#describe(word === 'look' ? 'full' : 'brief');
    } else if (word === 'legal') {
      this.#print(game.legal(state).map(formatCommand).join(', ') || 'The game is over.');
    } else if (word === 'help' || word === '?') {
      this.#printAll(helpLines(this.#session));
    } else if (word === 'quit' || word === 'exit') {
      this.isFinished = true;
    } else {
      return false;
    }
    return true;
  }

  #follow(intent: Intent): void {
    switch (intent.kind) {
      case 'command':
        this.#playIfSure(intent.command);
        break;
      case 'say':
        this.#print(intent.text);
        break;
      case 'select':
        this.#session.selection = intent.selection;
        this.#print(intent.text);
        break;
      case 'exit':
        this.isFinished = true;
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
        this.#describe('full');
        break;
      case 'routine':
        this.#run(intent);
        break;
    }
  }

  #offer(title: string, choices: readonly Choice[], menu?: Menu): void {
    this.#print(`${title.replace(/\.$/, '')}. Type a number to choose:`);
    const offered = choices.filter(({ intent }) => intent.kind !== 'cursor');
    for (const [index, choice] of offered.entries()) {
      this.#print(`${index + 1}. ${choiceInWords(choice)}`);
    }
    this.#expect(offered, menu);
  }

  /** A menu that reopens keeps answering to its numbers, without being read out again. */
  #expect(choices: readonly Choice[], menu?: Menu): void {
    for (const [index, { intent }] of choices.entries()) {
      this.#answers.set(`${index + 1}`, () => {
        this.#follow(intent);
        const next = this.#answers.size === 0 && menu?.reopen?.(this.#session.state);
        if (next) {
          this.#expect(next.choices, next);
        }
      });
    }
  }

  #playIfSure(command: Command): void {
    const { controls, state } = this.#session;
    const question = this.#asksFirst && controls.warning?.(state, command);
    const play = (): void => {
      if (this.#play(command)) {
        this.#describe('brief');
      }
    };
    if (!question) {
      play();
      return;
    }
    this.#print(`${question} Type yes or no.`);
    const decline = (): void => this.#print('You think better of it.');
    this.#answers.set('yes', play).set('y', play).set('no', decline).set('n', decline);
  }

  #play(command: Command): boolean {
    const { kind, messages } = this.#session.play(command);
    this.#tell(messages);
    return kind === 'accepted';
  }

  #run(routine: Routine): void {
    const run = routine.begin();
    let turn = run.next(this.#session.state);
    while (turn.kind === 'command' && this.#play(turn.command) && !this.#session.isOver) {
      turn = run.next(this.#session.state);
    }
    if (turn.kind !== 'command' && turn.text) {
      this.#print(turn.text);
    }
    this.#describe('brief');
    const next = turn.kind === 'done' && run.afterwards?.(this.#session.state);
    if (next) {
      this.#follow(next);
    }
  }

  #tell(messages: Iterable<Message>): void {
    for (const message of messages) {
      if (isWorthTelling(message)) {
        this.#print(message.text);
      }
    }
  }

  #describe(detail: 'brief' | 'full'): void {
    this.#printAll(situation(this.#session, detail));
  }

  #printAll(lines: readonly string[]): void {
    for (const line of lines) {
      this.#print(line);
    }
  }
}
