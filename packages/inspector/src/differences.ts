import { clip, sameJson } from '@runelog/core';
import { formatPath, isContainer, type StatePath } from './state-path.ts';

/** A side that has nothing at the path is left out. */
export interface Difference {
  readonly path: string;
  readonly left?: unknown;
  readonly right?: unknown;
}

function* differencesAt(left: unknown, right: unknown, path: StatePath): Generator<Difference> {
  if (left === right) {
    return;
  }
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) {
    yield { path: formatPath(path), left, right };
    return;
  }
  for (const member of new Set([...Object.keys(left), ...Object.keys(right)])) {
    yield* differencesAt(left[member], right[member], [...path, member]);
  }
}

/** The deepest paths at which two JSON values differ. */
export function differences(left: unknown, right: unknown): Difference[] {
  return sameJson(left, right) ? [] : [...differencesAt(left, right, [])];
}

export function valueInWords(value: unknown, characters = 100): string {
  return value === undefined ? '(absent)' : clip(JSON.stringify(value), characters);
}

export function differenceInWords({ path, left, right }: Difference): string {
  return `${path}: ${valueInWords(left)} -> ${valueInWords(right)}`;
}
