import { messageOf, UsageError } from './errors.ts';
import { LIMITS } from './limits.ts';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** True for an object that holds only scalars, and so cannot share anything with another. */
export function isFlat(value: object): boolean {
  for (const name in value) {
    if (!isScalar((value as JsonObject)[name])) {
      return false;
    }
  }
  return true;
}

/** A deep copy, equal to what a trip through a log would give. Throws on what JSON would mangle. */
export function copyJson<Value>(value: Value, name: string): Value {
  return copyAt(value, [name]) as Value;
}

/** A copy of a game's state, or an error that says what in it is not JSON. */
export function copyState<State>(state: State): State {
  try {
    return copyJson(state, 'state');
  } catch (error) {
    throw new UsageError(
      `${messageOf(error)}. A state may hold only objects, arrays, strings, finite numbers, booleans and null.`,
    );
  }
}

/** Throws as `copyState` would, but looks only at what a state does not share with a checked one. */
export function checkChanges(state: unknown, checked: unknown): void {
  if (!holdsJson(state, checked, 0)) {
    copyState(state);
  }
}

function isPlainObject(value: unknown): value is JsonObject {
  return isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
}

function holdsJson(value: unknown, checked: unknown, depth: number): boolean {
  if (value === null || isScalar(value) || (value === checked && value !== undefined)) {
    return true;
  }
  const old = (checked ?? {}) as JsonObject;
  if (depth >= LIMITS.nesting) {
    return false;
  }
  if (Array.isArray(value)) {
    return value.findIndex((item, index) => !holdsJson(item, old[index], depth + 1)) < 0;
  }
  return (
    isPlainObject(value) &&
    Object.keys(value).every(
      (name) => value[name] === undefined || holdsJson(value[name], old[name], depth + 1),
    )
  );
}

function copyAt(value: unknown, path: (string | number)[]): unknown {
  if (value === null || isScalar(value)) {
    return value;
  }
  if (path.length > LIMITS.nesting) {
    throw new Error(`${path[0]} is nested more than ${LIMITS.nesting} levels deep`);
  }
  if (Array.isArray(value)) {
    return Array.from(value, (item, index) => copyMember(item, path, index));
  }
  if (!isPlainObject(value)) {
    const kind = unfitInWords(value);
    throw new Error(`${path.join('.')} is not JSON: it is ${kind}`);
  }
  const copy = { ...value };
  for (const name in copy) {
    if (copy[name] === undefined) {
      delete copy[name];
    } else if (!isScalar(copy[name])) {
      copy[name] = copyMember(copy[name], path, name);
    }
  }
  return copy;
}

function unfitInWords(value: unknown): string {
  if (isObject(value)) {
    return `a ${value.constructor?.name ?? 'bare object'}`;
  }
  return typeof value === 'number' || value === undefined ? `${value}` : `a ${typeof value}`;
}

function copyMember(value: unknown, path: (string | number)[], name: string | number): unknown {
  path.push(name);
  const copy = copyAt(value, path);
  path.pop();
  return copy;
}

/** Deep equality of JSON values. The order of an object's members does not count. */
export function sameJson(left: unknown, right: unknown): boolean {
  if (left === right) {
    return true;
  }
  if (Array.isArray(left) && Array.isArray(right)) {
    return (
      left.length === right.length && left.every((item, index) => sameJson(item, right[index]))
    );
  }
  return isObject(left) && isObject(right) && sameMembers(left, right);
}

function sameMembers(left: JsonObject, right: JsonObject): boolean {
  for (const name in left) {
    if (!sameJson(left[name], right[name])) {
      return false;
    }
  }
  for (const name in right) {
    if (left[name] === undefined && right[name] !== undefined) {
      return false;
    }
  }
  return true;
}
