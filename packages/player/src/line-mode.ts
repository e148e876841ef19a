import {
  type Choice,
  type Command,
  clockRuns,
  formatCommand,
  type Intent,
  listed,
  type Menu,
  type Message,
  parseCommand,
  type Routine,
  say,
  stepsPerMoment,
  UsageError,
  usageLines,
  withoutComment,
} from '@runelog/core';
import { describe, rowInWords, tableInWords } from './defaults.ts';
import { compassDirection } from './keys.ts';
import type { Session } from './session.ts';

const OWN_WORDS = [
  'status: say again where you stand',
  'look: describe everything around you',
  'legal: list the commands that would be accepted now',
  'note TEXT: leave a note in the log',
  'quit: leave; every turn is saved',
];

const WAIT_HELP = 'wait, or wait SECONDS: let time pass, until something happens or for that long';
const LONGEST_QUIET_SECONDS = 30;
const MOST_EXAMPLES = 6;

const DIRECTION_HELP =
  'A direction alone, such as east or ne: walk that way, into whatever is there';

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
      this.#playIfSure(parseCommand(game.commands, text));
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
      this.#follow(intent ?? say(this.#advice(text) ?? error.message));
    }
  }

  /** For a known verb with the wrong words after it: what it would take just now. */
  #advice(text: string): string | undefined {
    const { game, state } = this.#session;
    const [verb] = text.split(/\s+/);
    const fitting = game.legal(state).filter(([other]) => other === verb);
    const hasNumbers = fitting.flat().some((value) => typeof value === 'number');
    const examples = fitting
      .slice(0, MOST_EXAMPLES)
      .map((command) => `"${formatCommand(command)}"`);
    return hasNumbers
      ? `That is not a command. Try ${listed(examples, 'or')}, or "look".`
      : undefined;
  }

  #obeyOwnWord(word: string): boolean {
    const { game, state } = this.#session;
    const wait = game.clock && /^wait(?:\s+(\d{1,4}))?$/.exec(word);
    if (wait) {
      this.#wait(wait[1] === undefined ? undefined : Number(wait[1]));
    } else if (word === 'look' || word === 'status') {
      this.#describe(word === 'look' ? 'full' : 'brief');
    } else if (word === 'legal') {
      this.#print(game.legal(state).map(formatCommand).join(', ') || 'The game is over.');
    } else if (word === 'help' || word === '?') {
      this.#help();
    } else if (word === 'quit' || word === 'exit') {
      this.isFinished = true;
    } else {
      return false;
    }
    return true;
  }

  /** Time passes only on request: so many seconds, or else until there is something to tell. */
  #wait(seconds: number | undefined): void {
    const session = this.#session;
    const ticks = (seconds ?? LONGEST_QUIET_SECONDS) * stepsPerMoment(session.game);
    for (let tick = 0; tick < ticks && clockRuns(session.game, session.state); tick += 1) {
      const { kind, messages } = session.play([session.game.clock?.verb ?? '']);
      this.#tell(messages);
      const isNews = messages.some(({ tone }) => tone !== 'quiet');
      if (kind !== 'accepted' || (isNews && seconds === undefined)) {
        break;
      }
    }
    this.#describe('brief');
  }

  #help(): void {
    const { game, controls } = this.#session;
    const shortcuts = Object.entries(controls.actions)
      .filter(([name]) => name !== 'look' && game.commands[name]?.length !== 0)
      .map(([name, { label }]) => `${name}: ${label}`);
    const lines = [
      ...(controls.guide ?? []),
      'Commands:',
      ...usageLines(game.commands),
      'Also:',
      ...(controls.direction ? [DIRECTION_HELP] : []),
      ...(game.clock ? [WAIT_HELP] : []),
      ...shortcuts,
      ...OWN_WORDS,
    ];
    for (const line of lines) {
      this.#print(line);
    }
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
      this.#print(
        `${index + 1}. ${rowInWords(choice).replace(/\.+$/, '')}. ${choice.detail ?? ''} ${tableInWords(choice.table)}`.trim(),
      );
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

  #tell(messages: readonly Message[]): void {
    for (const { text } of messages.filter(({ tone }) => tone !== 'quiet')) {
      this.#print(text);
    }
  }

  #describe(detail: 'brief' | 'full'): void {
    const { game, state, isOver } = this.#session;
    const ending = isOver ? this.#session.scene.ending : undefined;
    const lines = ending
      ? [`${ending.title}.`, ...ending.text, ...(ending.rows ?? []).map(rowInWords)]
      : describe(game, state, detail);
    for (const line of lines) {
      this.#print(line);
    }
  }
}
