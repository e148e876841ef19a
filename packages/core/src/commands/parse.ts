import { UsageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { clip, counted, listed } from '../text.ts';
import {
  type AnyOf,
  type Command,
  formatCommand,
  type Grammar,
  isAnyOf,
  type Slot,
} from './grammar.ts';
import { isSlipFor, nearest } from './nearest.ts';

const INTEGER = /^[+-]?\d{1,15}$/;

type Single = Exclude<Slot, AnyOf>;

/** The slots that `count` words must fit: a last slot of any words stands once for each it is given. */
function slotsFor(slots: readonly Slot[], count: number): readonly Single[] {
  const last = slots[slots.length - 1];
  if (!isAnyOf(last)) {
    return slots as readonly Single[];
  }
  const before = slots.slice(0, -1) as Single[];
  return [...before, ...new Array<Single>(Math.max(0, count - before.length)).fill(last.anyOf)];
}

/** Puts any words in the grammar's order, once each, so that a command has one spelling. */
function tidied(slots: readonly Slot[], command: Command): Command {
  const last = slots[slots.length - 1];
  if (!isAnyOf(last) || command.length <= slots.length + 1) {
    return command;
  }
  const [verb, ...before] = command.slice(0, slots.length);
  const given = command.slice(slots.length);
  return [verb as string, ...before, ...last.anyOf.filter((word) => given.includes(word))];
}

function fits(slot: Single, word: string | undefined): boolean {
  return word !== undefined && (slot === 'integer' ? INTEGER.test(word) : slot.includes(word));
}

/** Reads one command. Letter case and spacing do not matter. Throws a `UsageError` with a hint. */
export function parseCommand(grammar: Grammar, text: string): Command {
  if (text.length > LIMITS.commandCharacters) {
    throw new UsageError(`A command has at most ${LIMITS.commandCharacters} characters.`);
  }
  const [verb = '', ...words] = text.trim().toLowerCase().split(/\s+/);
  const declared = Object.hasOwn(grammar, verb) ? grammar[verb] : undefined;
  const slots = declared && slotsFor(declared, words.length);
  if (slots?.length !== words.length || !slots.every((slot, index) => fits(slot, words[index]))) {
    const suggestion = nearestCommand(grammar, verb, words);
    const isLikely = slots || suggestion.split(' ').some((word) => isSlipFor(verb, word));
    const hint = isLikely
      ? `Did you mean "${suggestion}"?`
      : `A command starts with ${listed(Object.keys(grammar), 'or')}; the nearest is "${suggestion}".`;
    throw new UsageError(`${problemWith(verb, slots, words)} ${hint}`);
  }
  // Adding zero turns -0 into 0.
  const values = words.map((word, index) => (slots[index] === 'integer' ? Number(word) + 0 : word));
  return tidied(declared ?? [], [verb, ...values]);
}

function isFilled(slots: readonly Single[], command: Command): boolean {
  for (let index = 0; index < slots.length; index += 1) {
    const slot = slots[index] as Single;
    const value = command[index + 1];
    if (!(slot === 'integer' ? Number.isSafeInteger(value) : slot.includes(value as string))) {
      return false;
    }
  }
  return slots.length === command.length - 1;
}

/** For a command that code has made: returns it if it fits, and otherwise reads it as if typed. */
export function checkCommand(grammar: Grammar, command: Command): Command {
  const declared = grammar[command[0]];
  if (Array.isArray(declared) && isFilled(slotsFor(declared, command.length - 1), command)) {
    return tidied(declared, command);
  }
  return parseCommand(grammar, formatCommand(command));
}

function problemWith(verb: string, slots: readonly Single[] | undefined, words: string[]): string {
  if (!slots) {
    return `"${clip(verb, 40)}" is not a command.`;
  }
  const index = slots.findIndex((slot, position) => !fits(slot, words[position]));
  const slot = slots[index];
  if (!slot || words.length > slots.length) {
    return `"${verb}" takes ${counted(slots.length, 'word')} after it, not ${words.length}.`;
  }
  const expected = slot === 'integer' ? 'a whole number' : `one of ${slot.join(', ')}`;
  const word = words[index];
  return word === undefined
    ? `"${[verb, ...words].join(' ')}" must be followed by ${expected}.`
    : `"${clip(word, 40)}" is not ${expected}.`;
}

function nearestCommand(grammar: Grammar, typedVerb: string, typedWords: string[]): string {
  const verbs = Object.keys(grammar);
  // A bare argument, such as "north", suggests the first verb that takes it.
  const takesIt = verbs.includes(typedVerb)
    ? undefined
    : verbs.find((verb) => fits(slotsFor(grammar[verb] ?? [], 1)[0] ?? [], typedVerb));
  const verb = takesIt ?? nearest(typedVerb, verbs);
  const words = takesIt ? [typedVerb, ...typedWords] : typedWords;
  const slots = slotsFor(grammar[verb] ?? [], words.length);
  const values = slots.map((slot, index) =>
    nearestValue(slot, words.slice(index, index === slots.length - 1 ? undefined : index + 1)),
  );
  return [verb, ...values].join(' ');
}

/** `words` has several when they were left over: "north east", or "healing vial". */
function nearestValue(slot: Single, words: string[]): string {
  const joined = words.join('');
  const exact = [joined, ...words].find((word) => fits(slot, word));
  if (slot === 'integer') {
    return exact ?? '0';
  }
  return exact ?? (joined === '' ? (slot[0] ?? '') : nearest(joined, slot));
}
