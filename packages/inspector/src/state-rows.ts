// A state as the rows of a tree. Only what is unfolded is looked at.
import { counted, sameJson } from '@runelog/core';
import { valueInWords } from './differences.ts';
import { formatPath, isContainer, type StatePath, valueAt } from './state-path.ts';

export const PAGE_ROWS = 100;

const WORD_FIELDS = ['name', 'kind', 'type'];

export interface StateRow {
  readonly path: StatePath;
  readonly name: string;
  readonly depth: number;
  readonly value: unknown;
  readonly isChanged: boolean;
  /** Left out where there is nothing to unfold. */
  readonly isOpen?: boolean;
  /** Set on a row that stands for this many more members of `path`. */
  readonly more?: number;
}

/** How many members are shown of each unfolded value, by its path. */
export type Unfolding = ReadonlyMap<string, number>;

export interface StatePair {
  readonly state: unknown;
  /** What `isChanged` compares with. */
  readonly before: unknown;
}

function* rowsAt(
  pair: StatePair,
  open: Unfolding,
  path: StatePath,
  name: string,
  depth: number,
): Generator<StateRow> {
  const value = valueAt(pair.state, path);
  const isChanged = !sameJson(value, valueAt(pair.before, path));
  const hasMembers = isContainer(value) && Object.keys(value).length > 0;
  const isOpen = hasMembers ? open.has(formatPath(path)) : undefined;
  yield { path, name, depth, value, isChanged, isOpen };
  if (isOpen) {
    yield* memberRows(pair, open, path, depth + 1);
  }
}

function* memberRows(
  pair: StatePair,
  open: Unfolding,
  path: StatePath,
  depth: number,
): Generator<StateRow> {
  const value = valueAt(pair.state, path);
  const members = isContainer(value) ? Object.keys(value) : [];
  const shown = open.get(formatPath(path)) ?? PAGE_ROWS;
  for (const member of members.slice(0, shown)) {
    yield* rowsAt(pair, open, [...path, member], member, depth);
  }
  if (members.length > shown) {
    yield { path, name: '', depth, value, isChanged: false, more: members.length - shown };
  }
}

export function stateRows(pair: StatePair, open: Unfolding): StateRow[] {
  return [...memberRows(pair, open, [], 0)];
}

/** A value matches when each word is in its path or is part of it. What it holds is then passed over. */
function* matches(value: unknown, path: StatePath, words: readonly string[]): Generator<StatePath> {
  const text = `${formatPath(path)} ${isContainer(value) ? '' : value}`.toLowerCase();
  if (path.length > 0 && words.every((word) => text.includes(word))) {
    yield path;
  } else if (isContainer(value)) {
    for (const member of Object.keys(value)) {
      yield* matches(value[member], [...path, member], words);
    }
  }
}

/** The values that match a query, each under its whole path, and whether there are others. */
export function foundRows(
  pair: StatePair,
  open: Unfolding,
  query: string,
): { rows: StateRow[]; isCut: boolean } {
  const rows: StateRow[] = [];
  let count = 0;
  for (const path of matches(pair.state, [], query.toLowerCase().trim().split(/\s+/))) {
    count += 1;
    if (count > PAGE_ROWS) {
      break;
    }
    rows.push(...rowsAt(pair, open, path, formatPath(path), 0));
  }
  return { rows, isCut: count > PAGE_ROWS };
}

/** A plain value, or what an object is and how much it holds. */
export function valueInBrief(value: unknown): string {
  if (!isContainer(value)) {
    return valueInWords(value);
  }
  if (Array.isArray(value)) {
    return `[${counted(value.length, 'item')}]`;
  }
  const word = WORD_FIELDS.map((field) => value[field]).find((field) => typeof field === 'string');
  return `{${word ?? counted(Object.keys(value).length, 'field')}}`;
}
