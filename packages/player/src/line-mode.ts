import { formatCommand, parseCommand, say, UsageError, withoutComment } from '@runelog/core';
import { compassDirection } from './keys.ts';
import { LineIntents } from './line-intents.ts';
import { passingOf, passTime } from './line-time.ts';
import { LineVoice } from './line-voice.ts';
import { adviceOn, helpLines } from './line-words.ts';
import type { Session } from './session.ts';

/** Play as a dialogue of lines, for screen readers, pipes and programs. */
export class LineMode {
  readonly #session: Session;
  readonly #voice: LineVoice;
  readonly #intents: LineIntents;

  constructor(session: Session, print: (line: string) => void, asksFirst: boolean) {
    this.#session = session;
    this.#voice = new LineVoice(session, print);
    this.#intents = new LineIntents(session, this.#voice, asksFirst);
  }

  get isFinished(): boolean {
    return this.#intents.hasExited;
  }

  begin(): void {
    this.#voice.tell(this.#session.history(1).flat());
    this.#voice.describe('full');
    this.#voice.print('Type a command, or "help".');
  }

  enter(line: string): void {
    const note = /^\s*note\s+(\S.*)$/i.exec(line)?.[1];
    const text = withoutComment(line).toLowerCase();
    if (note) {
      this.#session.run.recording.note(note.trim());
      this.#voice.print('Noted.');
    } else if (text !== '' && !this.#intents.answer(text)) {
      this.#interpret(text);
    }
  }

  #interpret(text: string): void {
    const { game, controls, state, selection } = this.#session;
    const [, action] =
      Object.entries(controls.actions).find(([name]) => name === text.replace(/ all$/, '')) ?? [];
    try {
      const passing = passingOf(game, text);
      if (passing) {
        this.#voice.tell(passTime(this.#session, passing));
        this.#voice.describe('brief');
      } else {
        this.#intents.playIfSure(parseCommand(game.commands, text));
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
      this.#intents.follow(intent ?? say(adviceOn(this.#session, text) ?? error.message));
    }
  }

  #obeyOwnWord(word: string): boolean {
    const { game, state } = this.#session;
    if (word === 'look' || word === 'status') {
      this.#voice.describe(word === 'look' ? 'full' : 'brief');
    } else if (word === 'legal') {
      this.#voice.print(game.legal(state).map(formatCommand).join(', ') || 'The game is over.');
    } else if (word === 'help' || word === '?') {
      this.#voice.printAll(helpLines(this.#session));
    } else if (word === 'quit' || word === 'exit') {
      this.#intents.hasExited = true;
    } else {
      return false;
    }
    return true;
  }
}
