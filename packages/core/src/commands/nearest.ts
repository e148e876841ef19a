import { distance } from 'fastest-levenshtein';

function isAbbreviation(typed: string, word: string): boolean {
  let from = 0;
  for (const letter of typed) {
    from = word.indexOf(letter, from) + 1;
    if (from === 0) {
      return false;
    }
  }
  return typed[0] === word[0];
}

function farness(typed: string, word: string): number {
  const edits = distance(typed, word) / Math.max(typed.length, word.length, 1);
  const related = isAbbreviation(typed, word) || typed.includes(word) || word.endsWith(typed);
  return related ? edits / 4 : edits;
}

/** The words in order of their likeness to what was typed, for "did you mean". */
export function byLikeness(typed: string, words: readonly string[]): string[] {
  const lowered = typed.toLowerCase();
  return words
    .map((word) => ({ word, score: farness(lowered, word.toLowerCase()) }))
    .sort((left, right) => left.score - right.score)
    .map(({ word }) => word);
}

/** Whether what was typed looks like a slip for this word, and not like some other word. */
export function isSlipFor(typed: string, word: string): boolean {
  return typed.length > 1 && farness(typed, word) <= 0.5;
}

export function nearest(typed: string, words: readonly string[]): string {
  return byLikeness(typed, words)[0] ?? '';
}
