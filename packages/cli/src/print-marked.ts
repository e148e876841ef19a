import { printable } from '@runelog/core';
import type { MarkedLine } from '@runelog/inspector';
import { widthOf } from '@runelog/player';
import { print } from './output.ts';

const INVERSE = '\x1b[7m';
const INVERSE_OFF = '\x1b[27m';

function withCarets(line: MarkedLine): string[] {
  const words = line.map(({ text }) => text).join('');
  const carets = line
    .map(({ text, isMarked }) => (isMarked ? '^' : ' ').repeat(widthOf(text)))
    .join('');
  return (carets.includes('^') ? [words, carets] : [words]).map((text) => text.trimEnd());
}

/** Marks are inverse video on a colour terminal, and otherwise carets on a line underneath. */
export async function printMarked(lines: readonly MarkedLine[]): Promise<void> {
  if (!process.stdout.isTTY || process.stdout.getColorDepth() === 1) {
    return print(lines.flatMap(withCarets));
  }
  const styled = lines.map((line) =>
    line
      .map(({ text, isMarked }) =>
        isMarked ? INVERSE + printable(text) + INVERSE_OFF : printable(text),
      )
      .join(''),
  );
  process.stdout.write(`${styled.join('\n')}\n`);
}
