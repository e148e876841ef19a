import type { Colour, Message, Tone } from '@runelog/core';
import type { Paragraph } from './display.ts';

const KEPT_ENTRIES = 1000;

export const TONE_COLOURS: Readonly<Record<Tone, Colour>> = {
  quiet: 'grey',
  plain: 'white',
  good: 'green',
  bad: 'red',
  notice: 'yellow',
};

export function spansOf(messages: readonly Message[]): Paragraph {
  return messages
    .filter(({ tone }) => tone !== 'quiet')
    .map(({ text, tone }) => ({ text: `${text} `, colour: TONE_COLOURS[tone] }));
}

interface Entry {
  readonly spans: Paragraph;
  readonly text: string;
  readonly isHint: boolean;
  times: number;
  isFresh: boolean;
}

/** What the player has been told: a paragraph for each turn, with repeats counted. */
export class MessageLog {
  readonly #entries: Entry[] = [];

  add(messages: readonly Message[]): void {
    const spans = spansOf(messages);
    if (spans.length > 0) {
      this.#push(spans, false);
    }
  }

  /** Dims the rest first, if there is anything to tell. */
  addAfresh(messages: readonly Message[]): void {
    if (messages.some(({ tone }) => tone !== 'quiet')) {
      this.age();
      this.add(messages);
    }
  }

  addHint(text: string): void {
    this.#push([{ text: `Hint: ${text}`, colour: 'cyan' }], true);
  }

  /** Dims all that has been said, so that what comes next stands out. */
  age(): void {
    for (const entry of this.#entries) {
      entry.isFresh = false;
    }
  }

  recent(count: number): Paragraph[] {
    // The latest hint stays bright, since it says what to do next.
    const hint = this.#entries.findLast(({ isHint }) => isHint);
    return this.#entries
      .slice(-count)
      .map((entry) => shown(entry, !entry.isFresh && entry !== hint));
  }

  fresh(): Paragraph[] {
    return this.#entries
      .filter((entry) => entry.isFresh && !entry.isHint)
      .map((entry) => shown(entry));
  }

  all(): Paragraph[] {
    return this.#entries.map((entry) => shown(entry));
  }

  #push(spans: Paragraph, isHint: boolean): void {
    const text = spans.map((span) => span.text).join('');
    const last = this.#entries.at(-1);
    if (last?.text === text) {
      last.times += 1;
      last.isFresh = true;
      return;
    }
    this.#entries.push({ spans, text, isHint, times: 1, isFresh: true });
    if (this.#entries.length > KEPT_ENTRIES) {
      this.#entries.shift();
    }
  }
}

function shown({ spans, times }: Entry, isOld = false): Paragraph {
  const counted: Paragraph =
    times > 1 ? [...spans, { text: `(x${times})`, colour: 'grey' }] : spans;
  return isOld ? counted.map(({ text }) => ({ text, colour: 'grey' })) : counted;
}
