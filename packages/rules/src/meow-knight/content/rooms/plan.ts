// Rooms are drawn as text. This reads a drawing into its tiles and the markers that stand on them.

import { type Rows, TERRAIN } from '../../queries/terrain.ts';
import { ROOM_COLUMNS, ROOM_ROWS } from '../../state/space.ts';

const MARKERS = {
  '@': 'knight',
  X: 'exit',
  K: 'key',
  e: 'enemy',
  f: 'bat',
  B: 'boss',
  b: 'box',
  t: 'treasure',
  c: 'chest',
  H: 'block-across',
  V: 'block-down',
  O: 'pivot',
  '<': 'cannon-left',
  '>': 'cannon-right',
} as const;

export type MarkerKind = (typeof MARKERS)[keyof typeof MARKERS];

export interface Marker {
  readonly kind: MarkerKind;
  readonly column: number;
  readonly row: number;
}

export interface RoomPlan {
  readonly name: string;
  /** A room with a key is opened by it, whatever else is there. */
  readonly goal: 'enemies' | 'key' | 'boss';
  /** With air where the markers were. */
  readonly rows: Rows;
  readonly knight: Marker;
  readonly exit: Marker;
  /** Every marker, those two included, in reading order. */
  readonly markers: readonly Marker[];
}

const KINDS: Readonly<Record<string, MarkerKind>> = MARKERS;
const NOT_A_TILE = new RegExp(`[^${Object.values(TERRAIN).join('')}]`, 'g');

/** Rows count from 1 in messages. */
function mistake(name: string, problem: string, row?: number): Error {
  return new Error(`The room "${name}"${row === undefined ? '' : `, row ${row + 1},`} ${problem}`);
}

function markersIn(name: string, line: string, row: number): Marker[] {
  return Array.from(line.matchAll(NOT_A_TILE), ({ 0: character, index: column }) => {
    const kind = KINDS[character];
    if (!kind) {
      throw mistake(name, `has the unknown character "${character}"`, row);
    }
    return { kind, column, row };
  });
}

function theOnly(
  name: string,
  markers: readonly Marker[],
  character: '@' | 'X' | 'K' | 'B',
): Marker {
  const [first, second] = markers.filter(({ kind }) => kind === MARKERS[character]);
  if (!first) {
    throw mistake(name, `has no "${character}"`);
  }
  if (second) {
    throw mistake(name, `has a second "${character}"`, second.row);
  }
  return first;
}

function goalOf(name: string, markers: readonly Marker[]): RoomPlan['goal'] {
  const has = (wanted: MarkerKind): boolean => markers.some(({ kind }) => kind === wanted);
  if (!has('key') && !has('boss')) {
    return 'enemies';
  }
  theOnly(name, markers, has('key') ? 'K' : 'B');
  return has('key') ? 'key' : 'boss';
}

/** Reads a drawing of any size. */
export function planOf(name: string, lines: readonly string[]): RoomPlan {
  const markers = lines.flatMap((line, row) => markersIn(name, line, row));
  return {
    name,
    goal: goalOf(name, markers),
    rows: lines.map((line) => line.replace(NOT_A_TILE, TERRAIN.air)),
    knight: theOnly(name, markers, '@'),
    exit: theOnly(name, markers, 'X'),
    markers,
  };
}

export function linesOf(text: string): string[] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.trim());
}

function parseRoom(text: string): RoomPlan {
  const [name = '', ...lines] = linesOf(text);
  if (lines.length !== ROOM_ROWS) {
    throw mistake(name, `has ${lines.length} rows and needs ${ROOM_ROWS}`);
  }
  for (const [row, { length }] of lines.entries()) {
    if (length !== ROOM_COLUMNS) {
      throw mistake(name, `has ${length} characters and needs ${ROOM_COLUMNS}`, row);
    }
  }
  const plan = planOf(name, lines);
  const hasEnemies = plan.markers.some(({ kind }) => kind === 'enemy' || kind === 'bat');
  if (plan.goal === 'enemies' && !hasEnemies) {
    throw mistake(name, 'has nothing to open its exit: it needs "K", "B", "e" or "f"');
  }
  return plan;
}

/** Rooms are parted by blank lines. Each is a line with its name, and then its rows. */
export function parseRooms(text: string): RoomPlan[] {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map(parseRoom);
}
