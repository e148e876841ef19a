import {
  copyState,
  type FaultRecord,
  findCheckpoint,
  foldTo,
  type Game,
  type Log,
  Playback,
  sameJson,
  shapeOf,
} from '@runelog/core';
import { type Cause, causesIn } from './causes.ts';
import { locate, type Moment } from './moment.ts';
import { formatPath, type StatePath, unknownPath, valueAt } from './state-path.ts';

export interface WhyOptions {
  readonly at?: Moment;
  /** How many changes to give. Default 5. */
  readonly count?: number;
  onProgress?(fraction: number): void;
}

export interface Explanation {
  readonly path: string;
  readonly step: number;
  readonly isAtFault: boolean;
  readonly value: unknown;
  /** The latest first. */
  readonly causes: readonly Cause[];
  /** The log ends in the middle of a line, which was left out. */
  readonly torn: boolean;
}

/**
 * The last steps up to `to` in which the value changed, even for a moment. This pass only looks at
 * the value, which is many times quicker than asking immer for the patches of every event.
 */
function changingSteps(playback: Playback, path: StatePath, to: number, most: number): number[] {
  const steps: number[] = [];
  let seen: unknown;
  let isChanged = false;
  const look = (state: unknown): void => {
    const value = valueAt(state, path);
    if (!sameJson(value, seen)) {
      isChanged = true;
      seen = value === undefined ? value : copyState(value);
    }
  };
  look(playback.state);
  while (playback.n < to) {
    isChanged = false;
    const record = playback.skim((_event, state) => look(state));
    look(playback.state);
    if (!record) {
      break;
    }
    if (isChanged && record.kind === 'step' && steps.push(record.n) > most) {
      steps.shift();
    }
  }
  return steps;
}

function causesAt(playback: Playback, path: StatePath, step: number): Cause[] {
  playback.advanceTo(step - 1);
  for (const record of playback.reader) {
    if (record.kind === 'step') {
      const { causes } = causesIn(playback.game, playback.state, record, path);
      playback.fold(record);
      return causes;
    }
  }
  return [];
}

/** Works back from step `last`, one stretch between checkpoints at a time. */
function latestCauses(
  { log, game, n: last }: Playback,
  path: StatePath,
  count: number,
  onProgress: WhyOptions['onProgress'],
): Cause[] {
  const causes: Cause[] = [];
  for (let to = last; to >= 0 && causes.length < count; ) {
    const checkpoint = findCheckpoint(log, to - 1, shapeOf(game), 0);
    const open = (): Playback => new Playback(log, game, checkpoint);
    const steps = changingSteps(open(), path, to, count - causes.length);
    if (steps.length > 0) {
      const playback = open();
      causes.push(...steps.flatMap((step) => causesAt(playback, path, step)).reverse());
    }
    to = checkpoint?.position.n ?? -1;
    onProgress?.(1 - to / last);
  }
  return causes;
}

function inFault(
  playback: Playback,
  fault: FaultRecord | undefined,
  path: StatePath,
): ReturnType<typeof causesIn> {
  return fault
    ? causesIn(playback.game, playback.state, fault, path)
    : { causes: [], state: playback.state };
}

/** The latest changes to a value, each with the event, the command and the draws behind it. */
export function why(log: Log, game: Game, path: StatePath, options: WhyOptions = {}): Explanation {
  const { at = 'end', count = 5, onProgress } = options;
  const { step, fault } = locate(log, at);
  const playback = foldTo(log, game, step);
  const { state, causes: faulty } = inFault(playback, fault, path);
  const earlier = latestCauses(playback, path, count - faulty.length, onProgress);
  const causes = [...faulty.toReversed(), ...earlier].slice(0, count);
  const value = valueAt(state, path);
  if (value === undefined && causes.length === 0) {
    throw unknownPath(state, path, playback.n);
  }
  const { n, reader } = playback;
  return { path: formatPath(path), step: n, isAtFault: !!fault, value, causes, torn: reader.torn };
}
