import type { StandardSchemaV1 } from '@standard-schema/spec';
import { messageOf, UsageError } from '../errors.ts';
import type { Game } from '../game.ts';
import { copyJson, isObject, type JsonObject } from '../json.ts';
import { listed } from '../text.ts';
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

function withChoices({ choices = {}, options: schema }: Game, options: JsonObject): JsonObject {
  const names = Object.keys(choices);
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined && names.length > 0 && !schema) {
    throw new Error(`There is no option "${stray}", only ${listed(names)}`);
  }
  const chosen = Object.entries(choices).map(([name, choice]) => {
    const values = choice.values.map(({ value }) => value);
    const given = String(options[name] ?? values[0]);
    const value = values.find((each) => each.toLowerCase() === given.trim().toLowerCase());
    if (value === undefined) {
      throw new Error(`${name} is ${listed(values, 'or')}, not "${given}"`);
    }
    return [name, value];
  });
  const others = Object.entries(options).filter(([name]) => !names.includes(name));
  return Object.fromEntries([...chosen, ...others]);
}

/** The options with their defaults filled in. */
export function checkOptions(game: Game, options: JsonObject): JsonObject {
  try {
    const chosen = withChoices(game, options);
    return (game.options ? validated(game.options, chosen) : chosen) as JsonObject;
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
