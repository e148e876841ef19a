// Nearly all of a log is steps, and nearly all of a step is names that earlier ones had. Written from
// pieces, it takes a quarter of the time of `JSON.stringify`, whose bytes it must match.
import type { Draw } from '../engine/rule-step.ts';
import type { GameEvent } from '../game.ts';
import type { JsonObject } from '../json.ts';
import {
  type Piece,
  pieceOf,
  putAscii,
  putByte,
  putNumber,
  putPiece,
  putString,
  putText,
} from './put.ts';
import type { StepRecord } from './records.ts';

/** What comes before a member's value. For `type` it includes the value. */
interface Opening {
  readonly name: string;
  readonly piece: Piece;
  /** The openings that have followed this one. */
  readonly next: Opening[];
}

/** These bound the memory and the time that ever new names can take. */
const MOST_CHARACTERS_KEPT = 100_000;
const MOST_FOLLOWERS = 8;

const COMMA = 0x2c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const CLOSE_OBJECT = 0x7d;
const N = pieceOf('{"n":');
const KEY = pieceOf(',"key":');
const CMD = pieceOf(',"cmd":');
const EVENTS = pieceOf(',"events":[');
const DRAWS = pieceOf('],"draws":[');

const firstOpenings = new Map<string, Opening[]>();
let charactersKept = 0;

function keptPiece(text: string): Piece {
  charactersKept += text.length;
  if (charactersKept > MOST_CHARACTERS_KEPT) {
    firstOpenings.clear();
    charactersKept = 0;
  }
  return pieceOf(text);
}

function putValue(at: number, value: unknown): number {
  switch (typeof value) {
    case 'number':
      return putNumber(at, value);
    case 'string':
      return putString(at, value);
    case 'boolean':
      return putAscii(at, `${value}`);
    default:
      return putText(at, JSON.stringify(value));
  }
}

function addOpening(known: Opening[], name: string, type: string, isFirst: boolean): Opening {
  const value = name === 'type' ? JSON.stringify(type) : '';
  const piece = keptPiece(`${isFirst ? '{' : ','}${JSON.stringify(name)}:${value}`);
  const opening = { name, piece, next: [] };
  known[Math.min(known.length, MOST_FOLLOWERS - 1)] = opening;
  return opening;
}

function openingNamed(known: readonly Opening[], name: string): Opening | undefined {
  for (let index = 0; index < known.length; index += 1) {
    if (known[index]?.name === name) {
      return known[index];
    }
  }
  return undefined;
}

function addType(type: string): Opening[] {
  const first: Opening[] = [];
  firstOpenings.set(type, first);
  return first;
}

function putEvent(start: number, event: GameEvent, first: Opening[]): number {
  const { type } = event;
  let known = first;
  let at = start;
  for (const name in event) {
    const opening = openingNamed(known, name) ?? addOpening(known, name, type, at === start);
    at = putPiece(at, opening.piece);
    if (name !== 'type') {
      at = putValue(at, (event as object as JsonObject)[name]);
    }
    known = opening.next;
  }
  return putByte(at, CLOSE_OBJECT);
}

function putEvents(start: number, events: readonly GameEvent[]): number {
  let at = start;
  let type: string | undefined;
  let first: Opening[] = [];
  for (let index = 0; index < events.length; index += 1) {
    const event = events[index] as GameEvent;
    if (event.type !== type) {
      type = event.type;
      first = firstOpenings.get(type) ?? addType(type);
    }
    at = putEvent(index > 0 ? putByte(at, COMMA) : at, event, first);
  }
  return at;
}

function putDraws(start: number, draws: readonly Draw[]): number {
  let at = start;
  for (let index = 0; index < draws.length; index += 1) {
    const draw = draws[index] as Draw;
    at = putByte(index > 0 ? putByte(at, COMMA) : at, OPEN_LIST);
    at = putByte(putNumber(at, draw[0]), COMMA);
    at = putString(at, draw[1]);
    for (let place = 2; place < draw.length; place += 1) {
      at = putNumber(putByte(at, COMMA), draw[place] as number);
    }
    at = putByte(at, CLOSE_LIST);
  }
  return at;
}

/** Writes a step's line up to its sum, at the start of the buffer. */
export function putStep({ n, key, cmd, events, draws }: StepRecord, previousKey: number): number {
  let at = putNumber(putPiece(0, N), n);
  if (key !== previousKey + 1) {
    at = putNumber(putPiece(at, KEY), key);
  }
  if (cmd !== undefined) {
    at = putString(putPiece(at, CMD), cmd);
  }
  at = putEvents(putPiece(at, EVENTS), events);
  at = putDraws(putPiece(at, DRAWS), draws);
  return putByte(at, CLOSE_LIST);
}
