import { listed } from '../text.ts';

/** One argument of a command: any whole number, or one of these words. */
export type Slot = 'integer' | readonly string[];

/** Each verb with its arguments. */
export type Grammar = Readonly<Record<string, readonly Slot[]>>;

export type Command = readonly [verb: string, ...values: (string | number)[]];

type Values<Slots extends readonly Slot[]> = {
  readonly [Index in keyof Slots]: Slots[Index] extends readonly (infer Word extends string)[]
    ? Word
    : number;
};

/** The union of all the commands that a grammar allows. */
export type CommandOf<Commands extends Grammar> = Extract<
  { [Verb in keyof Commands]: readonly [Verb, ...Values<Commands[Verb]>] }[keyof Commands],
  Command
>;

export function formatCommand(command: Command): string {
  return command.join(' ');
}

/** The grammar in sentences. Verbs that take the same arguments share one. */
export function usageLines(grammar: Grammar): string[] {
  const verbsByTail = new Map<string, string[]>();
  for (const [verb, slots] of Object.entries(grammar)) {
    const tail = slots
      .map((slot) => `; then ${slot === 'integer' ? 'a number' : listed(slot, 'or')}`)
      .join('');
    verbsByTail.set(tail, [...(verbsByTail.get(tail) ?? []), verb]);
  }
  return [...verbsByTail].map(([tail, verbs]) => `${listed(verbs, 'or')}${tail}.`);
}
