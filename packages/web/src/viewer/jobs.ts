// The long work, as the worker does it.
import {
  type Checkpoint,
  FileError,
  type Game,
  type Log,
  LogReader,
  type LogSource,
  readHeader,
} from '@runelog/core';
import {
  compareLogs,
  type Divergence,
  type Explanation,
  findLandmarks,
  MarkIndex,
  type Moment,
  type Sight,
  type StatePath,
  type ValueSeries,
  type Verification,
  valueSeries,
  verify,
  why,
} from '@runelog/inspector';
import type { TimelineMark } from '@runelog/player';
import { gameOf } from '../games.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export const MOST_CAUSES = 20;

const WINDOW_BYTES = 2 * 1024 * 1024;

/** The worker reads a file a window at a time, so that a long log is not copied for each job. */
function sourceOf(file: File): LogSource {
  const { name, size } = file;
  let start = 0;
  let held = new Uint8Array();
  const read = (offset: number, length: number): Uint8Array => {
    if (offset < start || Math.min(offset + length, size) > start + held.length) {
      // Seeking reads backwards too.
      start = Math.max(0, offset - WINDOW_BYTES / 4);
      const part = file.slice(start, offset + length + WINDOW_BYTES);
      held = new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
    }
    return held.subarray(offset - start, offset - start + length);
  };
  return { name, size, read };
}

function opened(file: File): [Log, Game] {
  const log = readHeader(sourceOf(file));
  return [log, gameOf(log)];
}

/** A world of a log. */
export interface Place {
  readonly step: number;
  /** Only for the world that a fault left. */
  readonly brokenState?: unknown;
}

export interface Parting {
  readonly divergences: readonly Divergence[];
  readonly places: readonly Place[];
}

function placeOf({ playback, isFault, state }: Sight): Place {
  return { step: playback.n, brokenState: isFault ? state : undefined };
}

export class Jobs {
  readonly #onProgress: (fraction: number) => void;

  constructor(onProgress: (fraction: number) => void) {
    this.#onProgress = onProgress;
  }

  marks(file: File): TimelineMark[] {
    const index = new MarkIndex(opened(file)[0]);
    while (!index.isComplete) {
      index.scanMore();
    }
    return index.marks;
  }

  /** What is wrong with the file itself, if anything is. */
  damage(file: File): string | undefined {
    const reader = new LogReader(opened(file)[0]);
    try {
      while (reader.next()) {
        this.#onProgress(reader.offset / file.size);
      }
    } catch (error) {
      if (error instanceof FileError) {
        return error.message;
      }
      throw error;
    }
    return undefined;
  }

  landmarks(file: File): Checkpoint[] {
    return findLandmarks(...opened(file), this.#onProgress);
  }

  verify(file: File): Verification {
    return verify(...opened(file), { onProgress: this.#onProgress });
  }

  why(file: File, path: StatePath, at: Moment): Explanation {
    return why(...opened(file), path, { at, count: MOST_CAUSES, onProgress: this.#onProgress });
  }

  series(file: File, path: StatePath): ValueSeries {
    return valueSeries(...opened(file), path, this.#onProgress);
  }

  compare(one: File, other: File): Parting {
    const [log, game] = opened(one);
    const { divergences, left, right } = compareLogs(log, opened(other)[0], game, this.#onProgress);
    return { divergences, places: [left, right].map(placeOf) };
  }
}
