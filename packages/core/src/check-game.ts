import { type Grammar, isAnyOf } from './commands/grammar.ts';
import { UsageError } from './errors.ts';
import type { Game } from './game.ts';
import { isObject, type JsonObject } from './json.ts';

type Requirement = readonly [expected: string, holds: (value: unknown) => boolean];

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isWord = (value: unknown): boolean =>
  typeof value === 'string' && /^[^\s#]+$/.test(value) && value === value.toLowerCase();
const isWords = (words: unknown): boolean =>
  Array.isArray(words) && words.length > 0 && words.every(isWord);
const isSlot = (slot: unknown, index: number, slots: unknown[]): boolean =>
  slot === 'integer' ||
  isWords(slot) ||
  (isObject(slot) && isWords(slot.anyOf) && index === slots.length - 1);

function isGrammar(value: unknown): boolean {
  return (
    isObject(value) &&
    Object.entries(value).every(
      ([verb, slots]) => isWord(verb) && Array.isArray(slots) && slots.every(isSlot),
    )
  );
}

const FUNCTION: Requirement = ['a function', isFunction];

const REQUIRED: Record<string, Requirement> = {
  id: [
    'a name made of lower-case letters, digits and hyphens',
    (id) => typeof id === 'string' && /^[a-z0-9][a-z0-9-]*$/.test(id),
  ],
  version: ['a whole number', Number.isInteger],
  commands: [
    "an object that gives each lower-case verb its arguments, each 'integer' or a list of lower-case words; the last may be { anyOf: words }",
    isGrammar,
  ],
  initial: FUNCTION,
  start: FUNCTION,
  decide: FUNCTION,
  evolve: FUNCTION,
  legal: FUNCTION,
  outcome: FUNCTION,
  invariants: [
    'an object of functions',
    (invariants) => isObject(invariants) && Object.values(invariants).every(isFunction),
  ],
};

const OPTIONAL: Record<string, (game: JsonObject) => Requirement> = {
  clock: ({ commands }) => [
    'an object with "ticksPerSecond", from 1 to 100, and the "verb" of a command that needs no arguments',
    (clock) =>
      isObject(clock) &&
      Number(clock.ticksPerSecond) >= 1 &&
      Number(clock.ticksPerSecond) <= 100 &&
      !!(commands as Grammar)[`${clock.verb}`]?.every(isAnyOf),
  ],
};

/** Checks that a module's default export has the members of a game. */
export function checkGame(value: unknown, source: string): Game {
  if (!isObject(value)) {
    throw new UsageError(`${source} does not export a game. Add "export default { id, ... }".`);
  }
  const given = Object.entries(OPTIONAL)
    .filter(([member]) => value[member] !== undefined)
    .map(([member, requirement]) => [member, requirement(value)] as const);
  for (const [member, [expected, holds]] of [...Object.entries(REQUIRED), ...given]) {
    if (!holds(value[member])) {
      const problem = value[member] === undefined ? 'is missing. It must be' : 'must be';
      throw new UsageError(`${source} is not a game: "${member}" ${problem} ${expected}.`);
    }
  }
  return value as unknown as Game;
}
