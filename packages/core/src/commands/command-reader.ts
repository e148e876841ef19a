import { type Command, formatCommand, type Grammar } from './grammar.ts';
import { parseCommand } from './parse.ts';

/** A command, and its one spelling in a log. */
export interface ReadCommand {
  readonly command: Command;
  readonly text: string;
}

const MOST_KEPT = 1024;

/** Parses the commands of a run, which mostly repeat earlier ones. */
export class CommandReader {
  readonly #grammar: Grammar;
  readonly #kept = new Map<string, ReadCommand>();

  constructor(grammar: Grammar) {
    this.#grammar = grammar;
  }

  /** Throws as `parseCommand` does. */
  read(typed: string): ReadCommand {
    const { command, text } = this.#kept.get(typed) ?? this.#parse(typed);
    // A copy, since the rules may change what they are given.
    return { command: [...command], text };
  }

  #parse(typed: string): ReadCommand {
    const command = parseCommand(this.#grammar, typed);
    const read = { command, text: formatCommand(command) };
    if (this.#kept.size >= MOST_KEPT) {
      this.#kept.clear();
    }
    // The spelling is a string of its own, where a slice would keep a whole line of a log alive.
    this.#kept.set(read.text, read);
    return read;
  }
}
