import {
  type FaultRecord,
  type Game,
  type Log,
  missingStep,
  Playback,
  type StepRecord,
  sameJson,
} from '@runelog/core';
import { skipEqualLines } from './equal-lines.ts';
import { type Sight, sightOf } from './moment.ts';
import { firstContrast } from './verify/compare.ts';

export interface Divergence {
  readonly kind:
    | 'seed'
    | 'options'
    | 'state'
    | 'command'
    | 'key'
    | 'draw'
    | 'event'
    | 'fault'
    | 'end';
  /** The step that differs. A seed or options differ at step 0. */
  readonly step: number;
  /** Such as `seed` or `event 3`. */
  readonly what: string;
  readonly left?: unknown;
  readonly right?: unknown;
}

export interface Comparison {
  /** The first, and if that is in the headers also the first among the steps. */
  readonly divergences: readonly Divergence[];
  /** The two worlds at the last of those, or at the end. */
  readonly left: Sight;
  readonly right: Sight;
}

type Attempt = StepRecord | FaultRecord;

/** The next step or fault, folded. Notes, refusals and checkpoints make no difference to a run. */
function nextAttempt(playback: Playback): Attempt | undefined {
  for (let record = playback.next(); record; record = playback.next()) {
    if (record.kind === 'step' || record.kind === 'fault') {
      return record;
    }
  }
  return undefined;
}

function differing(
  kind: Divergence['kind'],
  step: number,
  left: unknown,
  right: unknown,
): Divergence | undefined {
  return sameJson(left, right) ? undefined : { kind, step, what: kind, left, right };
}

function compareAttempts(step: number, left?: Attempt, right?: Attempt): Divergence | undefined {
  if (!left || !right) {
    const told = (attempt?: Attempt): string => attempt?.cmd ?? '(the log ends)';
    return { kind: 'end', step, what: 'command', left: told(left), right: told(right) };
  }
  const contrast = firstContrast(left, right);
  const faultOf = (attempt: Attempt): unknown =>
    attempt.kind === 'fault' ? attempt.fault : undefined;
  return (
    differing('command', step, left.cmd, right.cmd) ??
    differing('key', step, left.key, right.key) ??
    (contrast && {
      kind: contrast.kind,
      step,
      what: contrast.what,
      left: contrast.recorded,
      right: contrast.recomputed,
    }) ??
    differing('fault', step, faultOf(left), faultOf(right))
  );
}

/** Brings both to the first step that both have, which for a cut log is its origin. */
function align(left: Playback, right: Playback): Divergence | undefined {
  const firsts = [left.next(), right.next()];
  const step = Math.max(left.n, right.n, 0);
  for (const playback of [left, right]) {
    if (playback.advanceTo(step).n < step) {
      throw missingStep(playback, step);
    }
  }
  const [first, second] = firsts;
  if (first?.kind === 'step' && second?.kind === 'step') {
    return compareAttempts(0, first, second);
  }
  return sameJson(left.state, right.state) ? undefined : { kind: 'state', step, what: 'state' };
}

function compareSteps(
  left: Playback,
  right: Playback,
  onProgress?: (fraction: number) => void,
): Comparison {
  const { size } = left.log.source;
  const sightAfter = (playback: Playback, attempt?: Attempt): Sight =>
    sightOf(playback, attempt?.kind === 'fault' ? attempt : undefined);
  while (true) {
    const step = left.n + 1;
    const [one, other] = [nextAttempt(left), nextAttempt(right)];
    const divergence = (one || other) && compareAttempts(step, one, other);
    if (divergence || !one) {
      const divergences = divergence ? [divergence] : [];
      return { divergences, left: sightAfter(left, one), right: sightAfter(right, other) };
    }
    onProgress?.(left.reader.offset / size);
  }
}

/** Reads two logs of one game side by side until they part. */
export function compareLogs(
  leftLog: Log,
  rightLog: Log,
  game: Game,
  onProgress?: (fraction: number) => void,
): Comparison {
  const left = new Playback(leftLog, game);
  const right = new Playback(rightLog, game);
  const inHeaders =
    differing('seed', 0, leftLog.header.seed, rightLog.header.seed) ??
    differing('options', 0, leftLog.header.options, rightLog.header.options);
  const atStart = align(left, right);
  const parted = atStart
    ? { divergences: [atStart], left: sightOf(left), right: sightOf(right) }
    : compareSteps(left, skipEqualLines(left, right, onProgress), onProgress);
  return { ...parted, divergences: [...(inHeaders ? [inHeaders] : []), ...parted.divergences] };
}
