import { existsSync, rmSync } from 'node:fs';
import {
  chunksOf,
  FileError,
  type Game,
  isCutStartOf,
  type Log,
  type LogSource,
  type OpenRun,
  type Resumption,
  type RunSetup,
  resumeIn,
  shellWord,
  startIn,
  UsageError,
} from '@runelog/core';
import { Appender } from './appender.ts';
import type { OnUnpacking } from './gzip.ts';
import { type LogFile, withLog } from './log-file.ts';
import { alreadyThere, isPackedName } from './new-file.ts';

/**
 * Opens a file for a new log, and lets `fill` write its beginning. It overwrites nothing, unless
 * `isRewritten` says that `fill` would write the same bytes again.
 */
async function createLogFile<Result>(
  path: string,
  fill: (file: Appender) => Result,
  isRewritten?: (source: LogSource) => boolean,
): Promise<Result> {
  if (isPackedName(path)) {
    throw new UsageError(`A log is written unpacked. Leave ".gz" off ${path}, and gzip it later.`);
  }
  const existed = existsSync(path);
  const file = await Appender.open(path);
  const wasEmpty = file.source.size === 0;
  try {
    if (!wasEmpty && !isRewritten?.(file.source)) {
      throw alreadyThere(path);
    }
    file.truncate(0);
    return fill(file);
  } catch (error) {
    file.close();
    if (!existed && wasEmpty) {
      rmSync(path);
    }
    throw error;
  }
}

export function createRun(path: string, game: Game, setup: RunSetup): Promise<OpenRun> {
  return createLogFile(
    path,
    (file) => startIn(file, game, setup),
    (source) => isCutStartOf(source, game, setup),
  );
}

/** The same for a loop that plays as fast as it can. Only `flush` and `close` write every step. */
export function createBatchedRun(path: string, game: Game, setup: RunSetup): Promise<OpenRun> {
  return createLogFile(path, (file) => {
    file.useBatches();
    return startIn(file, game, setup);
  });
}

/** A gzipped log cannot be appended to, so play goes on in an unpacked copy beside it. */
function resumeInCopy(packed: Log, resumption: Resumption): Promise<OpenRun> {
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
export function resumeRun(
  path: string,
  resumption: Resumption,
  onUnpacking?: OnUnpacking,
): Promise<OpenRun> {
  const resume = async (log: LogFile): Promise<OpenRun> => {
    if (log.isPacked) {
      return resumeInCopy(log, resumption);
    }
    const file = await Appender.open(path);
    try {
      return resumeIn(file, resumption);
    } catch (error) {
      file.close();
      throw error;
    }
  };
  return withLog(path, resume, onUnpacking);
}
