import type { WorldMode } from '../engine/world.ts';
import { FileError, messageOf } from '../errors.ts';
import type { Game } from '../game.ts';
import { checkChanges } from '../json.ts';
import { DamagedLog, tornNotice } from './damage.ts';
import { type LogSource, linesFrom } from './lines.ts';
import { type Log, readHeader } from './open.ts';
import { Playback, UnfoldableLog } from './playback.ts';
import { Recording, type RunSetup } from './recording.ts';
import type { ByteSink } from './writer.ts';

/** A log that is held open by its one writer, wherever it is kept. */
export interface HeldLog extends ByteSink {
  readonly source: LogSource;
  /** Drops whatever lies from this byte on. */
  truncate(offset: number): void;
  /** Is done once all that was appended would outlast a power cut. */
  flush(): void | Promise<void>;
  close(): void;
}

/** A run that is being recorded. It holds its log until it is closed. */
export interface OpenRun extends Pick<HeldLog, 'flush' | 'close'> {
  readonly recording: Recording;
  readonly log: Log;
  /** What the user should be told about how the log was opened. */
  readonly notices: readonly string[];
  /** The id and the name of its save. */
  readonly id?: string;
  readonly name?: string;
}

export interface Resumption {
  /** Finds the rules for the game that a log names. */
  gameOf(log: Log): Game;
  readonly mode?: WorldMode;
}

const NEWLINE = 0x0a;

function openRun(held: HeldLog, recording: Recording, notices: readonly string[]): OpenRun {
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
      held.close();
    }
  };
  return { recording, log: readHeader(held.source), notices, flush: () => held.flush(), close };
}

export function startIn(held: HeldLog, game: Game, setup: RunSetup): OpenRun {
  return openRun(held, Recording.start(game, setup, held), []);
}

/** True for what a crash leaves of this very run's first write: a part of its header or its start. */
export function isCutStartOf(source: LogSource, game: Game, setup: RunSetup): boolean {
  let isCut = false;
  Recording.start(game, setup, {
    append(whole) {
      const found = source.read(0, whole.length);
      isCut = found.length < whole.length && found.every((byte, index) => byte === whole[index]);
    },
  });
  return isCut;
}

/** With no step left the seed makes the world again, unless the log began from another one. */
function restartNotice({ source, top }: Log): string {
  for (const { text, start } of linesFrom(source, top.offset)) {
    if (text.startsWith('{"a')) {
      throw new DamagedLog(source, start, 'its starting state is cut short', -1);
    }
  }
  return `${source.name} ends before its first step, so the run starts again from its seed.`;
}

function endNotices({ log, reader, n }: Playback): string[] {
  if (n < 0) {
    return [restartNotice(log)];
  }
  return reader.torn ? [tornNotice(log, n)] : [];
}

/** Events with true sums may still hold what these rules fold into NaN, or the like. */
function checkPlayable({ log, state }: Playback): void {
  try {
    checkChanges(state, undefined);
  } catch (cause) {
    const problem = `folds to a world that cannot be played: ${messageOf(cause)}`;
    throw new UnfoldableLog(`${log.source.name} ${problem}`, { cause });
  }
}

/** Goes on from the last whole step, and drops any part of a line that follows it. */
export function resumeIn(
  held: HeldLog,
  { gameOf, mode }: Resumption,
  notices: readonly string[] = [],
): OpenRun {
  const log = readHeader(held.source);
  const playback = Playback.near(log, gameOf(log), Infinity).advanceTo(Infinity);
  checkPlayable(playback);
  const allNotices = [...notices, ...endNotices(playback)];
  const { offset } = playback.reader;
  held.truncate(offset);
  if (held.source.read(offset - 1, 1)[0] !== NEWLINE) {
    held.append(Uint8Array.of(NEWLINE));
  }
  return openRun(held, Recording.resume(playback, held, mode), allNotices);
}
