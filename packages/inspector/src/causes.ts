import {
  copyState,
  type Draw,
  detached,
  type FaultRecord,
  type Game,
  type GameEvent,
  narrate,
  type StepRecord,
  sameJson,
} from '@runelog/core';
import { enablePatches, type Patch, produceWithPatches } from 'immer';
import { formatPath, type StatePath, valueAt } from './state-path.ts';

/** A side that has nothing at the path is left out. */
export interface Change {
  readonly path: string;
  readonly old?: unknown;
  readonly new?: unknown;
}

/** One event that changed a value. */
export interface Cause {
  /** For a fault, the step that it came after. */
  readonly step: number;
  readonly isFault: boolean;
  readonly command?: string;
  readonly event: GameEvent;
  readonly words: string;
  /** At the path itself or, for an object, inside it. */
  readonly changes: readonly Change[];
  /** The draws made since the event before. */
  readonly draws: readonly Draw[];
  /** If there are none: the step's latest draws, which an earlier event came of. */
  readonly earlierDraws: readonly Draw[];
}

/** The patches that touch the value: those inside it, and those that replace what holds it. */
function changesOf(patches: Patch[], path: StatePath, before: unknown, after: unknown): Change[] {
  const touched = new Map<string, StatePath>();
  for (const patched of patches.map((patch) => patch.path.map(String))) {
    const [shorter, longer] = patched.length < path.length ? [patched, path] : [path, patched];
    if (shorter.every((member, index) => member === longer[index])) {
      touched.set(formatPath(longer), longer);
    }
  }
  // A value such as an array's length changes with no patch of its own.
  return [...(touched.size > 0 ? touched : [[formatPath(path), path] as const])]
    .map(([name, at]) => ({ path: name, old: valueAt(before, at), new: valueAt(after, at) }))
    .filter((change) => !sameJson(change.old, change.new));
}

function drawsBehind(all: readonly Draw[], index: number): Pick<Cause, 'draws' | 'earlierDraws'> {
  const latest = all.findLast(([precedes]) => precedes <= index)?.[0];
  const group = all.filter(([precedes]) => precedes === latest);
  return latest === index ? { draws: group, earlierDraws: [] } : { draws: [], earlierDraws: group };
}

function evolved(game: Game, state: unknown, event: GameEvent): [unknown, Patch[]] {
  try {
    const [next, patches] = produceWithPatches(state as object, (draft) => {
      game.evolve(draft, detached(event));
    });
    return [next, patches];
  } catch {
    // The last event of a fault may be the one that threw.
    return [state, []];
  }
}

/** Folds a record under immer, from a copy of the state before it, and keeps what touched `path`. */
export function causesIn(
  game: Game,
  before: unknown,
  record: StepRecord | FaultRecord,
  path: StatePath,
): { causes: Cause[]; state: unknown } {
  enablePatches();
  const isFault = record.kind === 'fault';
  const causes: Cause[] = [];
  let state = copyState(before);
  for (const [index, event] of record.events.entries()) {
    const [next, patches] = evolved(game, state, event);
    const changes = changesOf(patches, path, state, next);
    if (changes.length > 0) {
      causes.push({
        step: isFault ? record.after : record.n,
        isFault,
        command: record.cmd,
        event,
        words: narrate(game, event, state).text,
        changes,
        ...drawsBehind(record.draws, index),
      });
    }
    state = next;
  }
  return { causes, state };
}
