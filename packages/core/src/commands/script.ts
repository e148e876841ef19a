import { messageOf, UsageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Command, Grammar } from './grammar.ts';
import { parseCommand } from './parse.ts';

export interface ScriptLine {
  readonly line: number;
  readonly command: Command;
}

const LINE = /[^\r\n]*(?:\r\n?|\n|$)/g;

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
  let line = 0;
  for (const [typed] of script.matchAll(LINE)) {
    const text = withoutComment(typed);
    line += 1;
    try {
      if (text !== '') {
        // The copy has no room to spare, which matters in a long script.
        commands.push({ line, command: parseCommand(grammar, text).slice() as unknown as Command });
      }
    } catch (error) {
      throw new UsageError(`${name}, line ${line}: ${messageOf(error)}`);
    }
    if (commands.length > LIMITS.scriptCommands) {
      throw new UsageError(`${name} has over ${LIMITS.scriptCommands} commands. Shorten it.`);
    }
  }
  return commands;
}
