import type { JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';

/** What a pass over JSON text finds, without building any of it. */
export interface Outline {
  /** Its brackets and commas: about one for each value that parsing would make. */
  readonly values: number;
  /** What would close the objects and arrays that are open at its end, outermost first. */
  readonly closers: readonly string[];
  /** Where the string that is open at its end began, or -1. */
  readonly openString: number;
}

/** It stops once there are too many values. */
export function outlineOf(text: string): Outline {
  const closers: string[] = [];
  let values = 0;
  let openString = -1;
  for (let index = 0; index < text.length && values <= LIMITS.values; index += 1) {
    const character = text[index];
    if (character === '"') {
      openString = openString < 0 ? index : -1;
    } else if (openString >= 0) {
      index += character === '\\' ? 1 : 0;
    } else if (character === '{' || character === '[') {
      closers.push(character === '{' ? '}' : ']');
      values += 1;
    } else if (character === '}' || character === ']') {
      closers.pop();
    } else if (character === ',') {
      values += 1;
    }
  }
  return { values, closers, openString };
}

/** Asked before parsing, since three bytes of JSON can take twenty times that in memory. */
export function hasTooManyValues(text: string): boolean {
  return text.length > LIMITS.values && outlineOf(text).values > LIMITS.values;
}

export function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) {
    return false;
  }
  if (levels === 0) {
    return true;
  }
  if (Array.isArray(value)) {
    return value.some((item) => isDeeperThan(item, levels - 1));
  }
  for (const name in value) {
    const member = (value as JsonObject)[name];
    if (typeof member === 'object' && isDeeperThan(member, levels - 1)) {
      return true;
    }
  }
  return false;
}

/** The limit that a parsed line breaks, in words, or `undefined`. */
export function excessIn(fields: JsonObject): string | undefined {
  const { events, draws } = fields;
  if (Array.isArray(events) && events.length > LIMITS.eventsPerStep) {
    return `it has more than ${LIMITS.eventsPerStep} events`;
  }
  if (Array.isArray(draws) && draws.length > LIMITS.drawsPerStep) {
    return `it has more than ${LIMITS.drawsPerStep} draws`;
  }
  for (const name in fields) {
    // A step's draws are checked member by member when it is decoded.
    const isChecked = name === 'draws' && 'n' in fields;
    if (!isChecked && isDeeperThan(fields[name], LIMITS.nesting + (name === 'events' ? 1 : 0))) {
      return `it is nested more than ${LIMITS.nesting} levels deep`;
    }
  }
  return undefined;
}
