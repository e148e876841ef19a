import { UsageError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { clip, counted, listed } from '../text.ts';
import { type Command, formatCommand, type Grammar, type Slot } from './grammar.ts';
import { isSlipFor, nearest } from './nearest.ts';

const INTEGER = /^[+-]?\d{1,15}$/;

function fits(slot: Slot, word: string | undefined): boolean {
  return word !== undefined && (slot === 'integer' ? INTEGER.test(word) : slot.includes(word));
}

/** Reads one command. Letter case and spacing do not matter. Throws a `UsageError` with a hint. */
export function parseCommand(grammar: Grammar, text: string): Command {
  if (text.length > LIMITS.commandCharacters) {
    throw new UsageError(`A command has at most ${LIMITS.commandCharacters} characters.`);
  }
  const [verb = '', ...words] = text.trim().toLowerCase().split(/\s+/);
  const slots = Object.hasOwn(grammar, verb) ? grammar[verb] : undefined;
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
  return [verb, ...values];
}

/** For a command that code has made: returns it if it fits, and otherwise reads it as if typed. */
export function checkCommand(grammar: Grammar, command: Command): Command {
  const slots = grammar[command[0]];
  const isFit = (slot: Slot, index: number): boolean =>
    slot === 'integer'
      ? Number.isSafeInteger(command[index + 1])
      : slot.includes(command[index + 1] as string);
  const isWhole = Array.isArray(slots) && slots.length === command.length - 1 && slots.every(isFit);
  return isWhole ? command : parseCommand(grammar, formatCommand(command));
}

function problemWith(verb: string, slots: readonly Slot[] | undefined, words: string[]): string {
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
    : verbs.find((verb) => fits(grammar[verb]?.[0] ?? [], typedVerb));
  const verb = takesIt ?? nearest(typedVerb, verbs);
  const words = takesIt ? [typedVerb, ...typedWords] : typedWords;
  const slots = grammar[verb] ?? [];
  const values = slots.map((slot, index) =>
    nearestValue(slot, words.slice(index, index === slots.length - 1 ? undefined : index + 1)),
  );
  return [verb, ...values].join(' ');
}

/** `words` has several when they were left over: "north east", or "healing vial". */
function nearestValue(slot: Slot, words: string[]): string {
  const joined = words.join('');
  const exact = [joined, ...words].find((word) => fits(slot, word));
  if (slot === 'integer') {
    return exact ?? '0';
  }
  return exact ?? (joined === '' ? (slot[0] ?? '') : nearest(joined, slot));
}
