import { isWorthTelling, type Message } from '@runelog/core';
import { situation } from './line-words.ts';
import type { Session } from './session.ts';

/** What line mode prints of a run. */
export class LineVoice {
  readonly print: (line: string) => void;
  readonly #session: Session;

  constructor(session: Session, print: (line: string) => void) {
    this.#session = session;
    this.print = print;
  }

  tell(messages: Iterable<Message>): void {
    for (const message of messages) {
      if (isWorthTelling(message)) {
        this.print(message.text);
      }
    }
  }

  describe(detail: 'brief' | 'full'): void {
    this.printAll(situation(this.#session, detail));
  }

  printAll(lines: readonly string[]): void {
    for (const line of lines) {
      this.print(line);
    }
  }
}
