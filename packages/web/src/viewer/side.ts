import { titleOf, tornNotice, UsageError } from '@runelog/core';
import { Reel } from '@runelog/inspector';
import type { TimelineMark } from '@runelog/player';
import { gameOf } from '../games.ts';
import { type LoadedLog, logOf } from '../logs/files.ts';

/** One of the logs on show. */
export interface Side {
  readonly loaded: LoadedLog;
  /** The same bytes, as a worker can read them. */
  readonly file: File;
  readonly reel: Reel;
  marks: readonly TimelineMark[];
  /** It is torn or damaged. */
  flaw?: string;
}

export const SIDE_NAMES = ['A', 'B'];

export function openSide(loaded: LoadedLog): Side {
  const { name, bytes } = loaded;
  const log = logOf(loaded);
  const reel = new Reel(log, gameOf(log));
  const { isTorn, last } = reel.timeline;
  const flaw = isTorn ? tornNotice(log, last) : undefined;
  return { loaded, file: new File([bytes], name), reel, marks: [], flaw };
}

export function checkSameGame(...sides: Side[]): void {
  const games = sides.map(({ reel }) => reel.timeline.game);
  if (new Set(games).size > 1) {
    const [one, other] = sides.map(
      ({ file, reel }) => `${file.name} is a log of ${titleOf(reel.timeline.game)}`,
    );
    throw new UsageError(`${one}, and ${other}. Only logs of one game can be compared.`);
  }
}
