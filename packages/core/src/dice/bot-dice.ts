import { keyedDice } from './keyed-dice.ts';

/** Randomness for a bot. It is outside the log and tells nothing about the run's dice. */
export interface BotDice {
  roll(sides: number): number;
  /** One of the items, or `undefined` if there is none. */
  pick<Item>(items: readonly Item[]): Item | undefined;
}

export function botDice(seed: string): BotDice {
  const dice = keyedDice(`bot\n${seed}`);
  let draws = 0;
  const roll = (sides: number): number => dice(draws++, 'bot', 0, 0, sides);
  return { roll, pick: (items) => (items.length > 0 ? items[roll(items.length)] : undefined) };
}
