import {
  checkState,
  type Game,
  hasTooManyValues,
  type JsonObject,
  LIMITS,
  messageOf,
  type RunSetup,
  UsageError,
} from '@runelog/core';
import { inputName, readInput } from '@runelog/store';

export interface StartOptions {
  readonly seed?: string;
  readonly state?: string;
  readonly option?: JsonObject;
}

function freshSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

async function readState(game: Game, path: string): Promise<unknown> {
  const text = await readInput(path);
  if (hasTooManyValues(text)) {
    throw new UsageError(
      `${inputName(path)} has over ${LIMITS.values} values. Check that it is the right file.`,
    );
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? Number.NaN);
    const line = Number.isNaN(position)
      ? ''
      : `, line ${text.slice(0, position).split('\n').length}`;
    throw new UsageError(
      `${inputName(path)}${line}: this is not JSON (${messageOf(error)}). Start from what "runelog state" prints.`,
    );
  }
  return checkState(game, value, inputName(path));
}

export async function setupOf(
  game: Game,
  { seed, state, option }: StartOptions,
): Promise<RunSetup> {
  const from =
    state === undefined ? undefined : { state: await readState(game, state), n: 0, key: 0 };
  return { seed: seed ?? freshSeed(), options: option, from };
}
