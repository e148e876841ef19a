import { byLikeness, listed, UsageError } from '@runelog/core';

/** The members that lead to a value in a state. Empty for the whole state. */
export type StatePath = readonly string[];

const SUGGESTIONS = 3;

/** Reads `enemies.17.hp`. Brackets and a leading dot, as `jq` has them, are taken too. */
export function parsePath(text: string): StatePath {
  return text
    .trim()
    .split(/[.[\]]/)
    .filter((member) => member !== '');
}

export function formatPath(path: StatePath): string {
  return path.join('.');
}

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The value, or `undefined` if the state has nothing there. */
export function valueAt(state: unknown, path: StatePath): unknown {
  let value = state;
  for (const member of path) {
    value = isContainer(value) && Object.hasOwn(value, member) ? value[member] : undefined;
  }
  return value;
}

function* allPaths(value: unknown, path: StatePath): Generator<string> {
  for (const [member, child] of Object.entries(isContainer(value) ? value : {})) {
    yield formatPath([...path, member]);
    yield* allPaths(child, [...path, member]);
  }
}

export function unknownPath(state: unknown, path: StatePath, step: number): UsageError {
  const typed = formatPath(path);
  const others = [...allPaths(state, [])].filter((known) => !typed.startsWith(`${known}.`));
  const nearest = byLikeness(typed, others).slice(0, SUGGESTIONS);
  const hint = nearest.length > 0 ? ` Did you mean ${listed(nearest, 'or')}?` : '';
  return new UsageError(`The state at step ${step} has no "${typed}".${hint}`);
}

/** The value at a path. A wrong path is refused with the nearest right ones. */
export function requireValue(state: unknown, path: StatePath, step: number): unknown {
  const value = valueAt(state, path);
  if (value === undefined) {
    throw unknownPath(state, path, step);
  }
  return value;
}
