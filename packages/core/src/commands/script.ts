import { messageOf, UsageError } from '../errors.ts';
import type { Command, Grammar } from './grammar.ts';
import { parseCommand } from './parse.ts';

export interface ScriptLine {
  readonly line: number;
  readonly command: Command;
}

export function withoutComment(line: string): string {
  const hash = line.indexOf('#');
  return (hash < 0 ? line : line.slice(0, hash)).trim();
}

/** Reads a whole script: one command a line, with `#` comments. `name` is used in errors. */
export function parseScript(grammar: Grammar, script: string, name: string): ScriptLine[] {
  if (script.includes('\0')) {
    throw new UsageError(`${name} is not UTF-8 text (is it UTF-16?). Save it as UTF-8.`);
  }
  const commands: ScriptLine[] = [];
  for (const [index, line] of script.split(/\r\n|\r|\n/).entries()) {
    const text = withoutComment(line);
    try {
      if (text !== '') {
        commands.push({ line: index + 1, command: parseCommand(grammar, text) });
      }
    } catch (error) {
      throw new UsageError(`${name}, line ${index + 1}: ${messageOf(error)}`);
    }
  }
  return commands;
}
