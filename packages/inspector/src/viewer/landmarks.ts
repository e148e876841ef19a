import {
  type Checkpoint,
  copyState,
  FileError,
  findCheckpoint,
  type Game,
  type Log,
  offsetPast,
  Playback,
  shapeOf,
} from '@runelog/core';

/** Folding this much takes a moment that nobody notices. */
const REACH_BYTES = 2 * 1024 * 1024;

/** A step that lies too far from any checkpoint to be reached at once. */
export class FarStep extends Error {}

/** Folds a log up to its end or its first damage, and keeps a world every so many bytes. */
export function findLandmarks(
  log: Log,
  game: Game,
  onProgress?: (fraction: number) => void,
  apartBytes = REACH_BYTES / 4,
): Checkpoint[] {
  const playback = new Playback(log, game);
  const { reader } = playback;
  const found: Checkpoint[] = [];
  try {
    while (playback.skim()) {
      if (reader.offset - (found.at(-1)?.offset ?? 0) >= apartBytes) {
        found.push({ ...reader.bookmark, state: copyState(playback.state) });
        onProgress?.(reader.offset / log.source.size);
      }
    }
  } catch (error) {
    // A seek that goes past the last landmark meets the same damage, and tells of it.
    if (!(error instanceof FileError)) {
      throw error;
    }
  }
  return found;
}

/** Seeks in a short time or not at all, so that the long fold can be done elsewhere. */
export class Landmarks {
  /** From `findLandmarks`. They stand in for the checkpoints that the log lacks. */
  found: readonly Checkpoint[] | undefined;
  readonly #log: Log;
  readonly #game: Game;
  readonly #reachBytes: number;

  constructor(log: Log, game: Game, reachBytes = REACH_BYTES) {
    this.#log = log;
    this.#game = game;
    this.#reachBytes = reachBytes;
  }

  /** Throws `FarStep` if it needs landmarks and has none. */
  near(n: number): Playback {
    const floor = offsetPast(this.#log, n) - this.#reachBytes;
    const checkpoint = findCheckpoint(this.#log, n, shapeOf(this.#game), floor);
    if (!checkpoint && floor > 0 && !this.found) {
      throw new FarStep();
    }
    const landmark = this.found?.findLast(({ position }) => position.n <= n);
    const isNearer = (landmark?.offset ?? 0) > (checkpoint?.offset ?? 0);
    return new Playback(this.#log, this.#game, isNearer ? landmark : checkpoint);
  }
}
