// All that is printed passes through here, so that no text from a log can steer the terminal.
import { once } from 'node:events';
import {
  FileError,
  inBatches,
  type Log,
  messageOf,
  type Playback,
  printable,
  RunelogError,
  tornNotice,
} from '@runelog/core';
import { EXIT, raiseExitCode } from './exit.ts';

const PROGRESS_DELAY_MS = 1000;
const PROGRESS_INTERVAL_MS = 100;
const PIPED_PROGRESS_INTERVAL_MS = 5000;
const ERASE_LINE = '\r\x1b[K';

/** Shows how work is going, if it is time to. */
export type ShowProgress = (describe: () => string) => void;

let isProgressShown = false;

export function clearProgress(): void {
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

/**
 * Makes a function that shows how work is going, once it has taken a second. It is for a terminal;
 * work that may take minutes also gives a pipe a line now and then.
 */
export function progress({ evenInPipe = false } = {}): ShowProgress {
  const { isTTY, columns } = process.stderr;
  let due = performance.now() + PROGRESS_DELAY_MS;
  return (describe) => {
    if (!(isTTY || evenInPipe) || performance.now() < due) {
      return;
    }
    due = performance.now() + (isTTY ? PROGRESS_INTERVAL_MS : PIPED_PROGRESS_INTERVAL_MS);
    if (isTTY) {
      isProgressShown = true;
      process.stderr.write(ERASE_LINE + printable(describe()).slice(0, (columns || 80) - 1));
    } else {
      notice(describe());
    }
  };
}

function partInWords(fraction: number, path: string): string {
  return `${Math.floor(fraction * 100)}% of ${path}`;
}

export function progressThrough(path: string, show = progress()): (fraction: number) => void {
  return (fraction) => show(() => partInWords(fraction, path));
}

/** The same log, which shows how far it has been read: for work that does not tell its own progress. */
export function metered(log: Log): Log {
  const { source } = log;
  const show = progress();
  const read = (offset: number, length: number): Uint8Array => {
    show(() => partInWords(offset / source.size, source.name));
    return source.read(offset, length);
  };
  return { ...log, source: Object.create(source, { read: { value: read } }) };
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
