import { existsSync, rmSync } from 'node:fs';
import {
  chunksOf,
  FileError,
  type Game,
  type Log,
  Playback,
  Recording,
  type RunSetup,
  readHeader,
  shellWord,
  tornNotice,
  UsageError,
  type WorldMode,
} from '@runelog/core';
import { Appender } from './appender.ts';
import { withLog } from './log-file.ts';
import { alreadyThere, isPackedName } from './new-file.ts';

/** A run that is being recorded into a file, which it holds locked until it is closed. */
export interface RunFile {
  readonly recording: Recording;
  readonly log: Log;
  /** What the user should be told about how the file was opened. */
  readonly notices: readonly string[];
  /** Returns once the disk has all that was played. */
  flush(): void;
  close(): void;
}

export interface Resumption {
  /** Finds the rules for the game that a log names. */
  gameOf(log: Log): Game;
  readonly mode?: WorldMode;
}

/** Opens a file for a new log, and lets `fill` write its beginning. It never overwrites. */
async function createLogFile<Result>(
  path: string,
  fill: (file: Appender) => Result,
): Promise<Result> {
  if (isPackedName(path)) {
    throw new UsageError(`A log is written unpacked. Leave ".gz" off ${path}, and gzip it later.`);
  }
  const existed = existsSync(path);
  const file = await Appender.open(path);
  if (file.source.size > 0) {
    file.close();
    throw alreadyThere(path);
  }
  try {
    return fill(file);
  } catch (error) {
    file.close();
    if (!existed) {
      rmSync(path);
    }
    throw error;
  }
}

function runFile(file: Appender, recording: Recording, notices: string[]): RunFile {
  let isOpen = true;
  const close = (): void => {
    if (!isOpen) {
      return;
    }
    isOpen = false;
    try {
      recording.finish();
    } catch (error) {
      // The closing checkpoint is only a cache: a full disk must not turn quitting into a failure.
      if (!(error instanceof FileError)) {
        throw error;
      }
    } finally {
      file.close();
    }
  };
  return { recording, log: readHeader(file.source), notices, flush: () => file.flush(), close };
}

export function createRun(path: string, game: Game, setup: RunSetup): Promise<RunFile> {
  return createLogFile(path, (file) =>
    runFile(file, Recording.start(game, setup, file.append), []),
  );
}

function resumeIn(file: Appender, { gameOf, mode }: Resumption, notices: string[]): RunFile {
  const log = readHeader(file.source);
  const playback = Playback.near(log, gameOf(log), Infinity).advanceTo(Infinity);
  const { torn, offset } = playback.reader;
  file.endAt(offset);
  const recording = Recording.resume(playback, file.append, mode);
  return runFile(file, recording, torn ? [...notices, tornNotice(log, recording.n)] : notices);
}

/** A gzipped log cannot be appended to, so play goes on in an unpacked copy beside it. */
function resumeInCopy(packed: Log, resumption: Resumption): Promise<RunFile> {
  const { name } = packed.source;
  const path = isPackedName(name) ? name.slice(0, -'.gz'.length) : `${name}.jsonl`;
  if (existsSync(path)) {
    throw new FileError(
      `${name} would unpack to ${path}, which exists. Move it away, or go on with it: runelog play --log ${shellWord(path)}`,
    );
  }
  return createLogFile(path, (file) => {
    for (const chunk of chunksOf(packed.source)) {
      file.append(chunk);
    }
    return resumeIn(file, resumption, [`Unpacked ${name}; the run goes on in ${path}.`]);
  });
}

/** Goes on from the last whole step of a log. */
export function resumeRun(path: string, resumption: Resumption): Promise<RunFile> {
  return withLog(path, async (log) => {
    if (log.isPacked) {
      return resumeInCopy(log, resumption);
    }
    const file = await Appender.open(path);
    try {
      return resumeIn(file, resumption, []);
    } catch (error) {
      file.close();
      throw error;
    }
  });
}
