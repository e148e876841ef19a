import { listed } from '../text.ts';

/** A command's last argument may be any number of these words, such as the buttons that are held. */
export interface AnyOf<Word extends string = string> {
  readonly anyOf: readonly Word[];
}

/** One argument of a command: any whole number, one of these words, or any of them. */
export type Slot = 'integer' | readonly string[] | AnyOf;

/** Each verb with its arguments. */
export type Grammar = Readonly<Record<string, readonly Slot[]>>;

export type Command = readonly [verb: string, ...values: (string | number)[]];

type Singles<Slots extends readonly unknown[]> = {
  readonly [Index in keyof Slots]: Slots[Index] extends readonly (infer Word extends string)[]
    ? Word
    : number;
};

type Values<Slots extends readonly Slot[]> = Slots extends readonly [
  ...infer Before,
  AnyOf<infer Word>,
]
  ? readonly [...Singles<Before>, ...Word[]]
  : Singles<Slots>;

/** The union of all the commands that a grammar allows. */
export type CommandOf<Commands extends Grammar> = Extract<
  { [Verb in keyof Commands]: readonly [Verb, ...Values<Commands[Verb]>] }[keyof Commands],
  Command
>;

export function isAnyOf(slot: Slot | undefined): slot is AnyOf {
  return typeof slot === 'object' && 'anyOf' in slot;
}

function slotInWords(slot: Slot): string {
  if (isAnyOf(slot)) {
    return `any of ${listed(slot.anyOf, 'and')}, or none`;
  }
  return slot === 'integer' ? 'a number' : listed(slot, 'or');
}

export function formatCommand(command: Command): string {
  return command.join(' ');
}

/** The grammar in sentences. Verbs that take the same arguments share one. */
export function usageLines(grammar: Grammar): string[] {
  const verbsByTail = new Map<string, string[]>();
  for (const [verb, slots] of Object.entries(grammar)) {
    const tail = slots.map((slot) => `; then ${slotInWords(slot)}`).join('');
    verbsByTail.set(tail, [...(verbsByTail.get(tail) ?? []), verb]);
  }
  return [...verbsByTail].map(([tail, verbs]) => `${listed(verbs, 'or')}${tail}.`);
}
