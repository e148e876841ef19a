// All that is printed passes through here, so that no text from a log can steer the terminal.
import { once } from 'node:events';
import {
  FileError,
  inBatches,
  messageOf,
  type Playback,
  printable,
  RunelogError,
  tornNotice,
} from '@runelog/core';
import { EXIT, raiseExitCode } from './exit.ts';

const PROGRESS_DELAY_MS = 1000;
const PROGRESS_INTERVAL_MS = 100;
const ERASE_LINE = '\r\x1b[K';

let isProgressShown = false;

function clearProgress(): void {
  if (isProgressShown) {
    process.stderr.write(ERASE_LINE);
    isProgressShown = false;
  }
}

function* terminated(lines: Iterable<string>): Generator<string> {
  for (const line of lines) {
    yield `${printable(line)}\n`;
  }
}

/** Prints results. It takes lines only as fast as the reader does. */
export async function print(lines: Iterable<string>): Promise<void> {
  for (const batch of inBatches(terminated(lines))) {
    clearProgress();
    if (!process.stdout.write(batch)) {
      await once(process.stdout, 'drain');
    }
  }
}

export function printJson(value: unknown, indent = 2): Promise<void> {
  return print(JSON.stringify(value, undefined, indent).split('\n'));
}

export function notice(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

export function mentionTear({ log, reader, n }: Playback): void {
  if (reader.torn) {
    notice(tornNotice(log, n));
  }
}

/** Makes a function that shows how work is going, on a terminal, once it has taken a second. */
export function progress(): (describe: () => string) => void {
  let due = performance.now() + PROGRESS_DELAY_MS;
  return (describe) => {
    if (process.stderr.isTTY && performance.now() >= due) {
      due = performance.now() + PROGRESS_INTERVAL_MS;
      isProgressShown = true;
      const text = printable(describe()).slice(0, (process.stderr.columns || 80) - 1);
      process.stderr.write(ERASE_LINE + text);
    }
  };
}

/** One line for a problem that the user can mend; the stack for a bug in Runelog or in a game. */
export function reportError(error: unknown): void {
  if (error instanceof RunelogError) {
    notice(`runelog: ${error.message}`);
    raiseExitCode(error instanceof FileError ? EXIT.file : EXIT.usage);
    return;
  }
  const trace = (error instanceof Error && error.stack) || messageOf(error);
  for (const line of `runelog: a bug stopped the command. ${trace}`.split('\n')) {
    notice(line);
  }
  raiseExitCode(EXIT.finding);
}
