import type { StandardSchemaV1 } from '@standard-schema/spec';
import { messageOf, UsageError } from '../errors.ts';
import type { Game } from '../game.ts';
import { copyJson, isObject, type JsonObject } from '../json.ts';
import { brokenInvariant } from './attempt.ts';

function validated(schema: StandardSchemaV1, value: unknown): unknown {
  const result = schema['~standard'].validate(value);
  if (result instanceof Promise) {
    throw new Error("the game's schema must not be asynchronous");
  }
  if (!result.issues) {
    return result.value;
  }
  const [issue] = result.issues;
  const path = issue?.path?.map((part) => String(typeof part === 'object' ? part.key : part));
  throw new Error(
    `${path?.join('.') || 'the whole value'}: ${issue?.message.replace(/^Invalid \w+: /, '')}`,
  );
}

/** The options with their defaults filled in. */
export function checkOptions(game: Game, options: JsonObject): JsonObject {
  try {
    return (game.options ? validated(game.options, options) : options) as JsonObject;
  } catch (error) {
    throw new UsageError(
      `The options do not fit ${game.id}. ${messageOf(error)}. Give one with --option NAME=VALUE.`,
    );
  }
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

/** For a game with no schema: all that its blank state has must be there, and of the same kind. */
function checkLikeBlank(blank: unknown, value: unknown, path: string[]): void {
  if (blank !== null && kindOf(blank) !== kindOf(value ?? undefined)) {
    const found = value === undefined ? 'nothing' : JSON.stringify(value).slice(0, 40);
    throw new Error(
      `${path.join('.') || 'the whole value'}: expected ${kindOf(blank)} but found ${found}`,
    );
  }
  if (isObject(blank) && isObject(value)) {
    for (const name in blank) {
      checkLikeBlank(blank[name], value[name], [...path, name]);
    }
  }
}

/** Checks a state that a user supplies to start from. `name` says where it came from. */
export function checkState<State>(game: Game<State>, value: unknown, name: string): State {
  try {
    const state = copyJson(value, 'state') as State;
    if (game.stateSchema) {
      validated(game.stateSchema, state);
    } else {
      checkLikeBlank(game.initial(), state, []);
    }
    const broken = brokenInvariant(game, state, []);
    if (broken) {
      throw new Error(broken);
    }
    return state;
  } catch (error) {
    throw new UsageError(`${name} is not a state of ${game.id}. ${messageOf(error)}`);
  }
}
