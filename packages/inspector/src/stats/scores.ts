import { type Game, isObject, UsageError } from '@runelog/core';
import type { Scores } from './series.ts';

/** The game's own figures or, if it has none, the numbers at the top of its state. */
export function scoresOf(game: Game, state: unknown): Scores {
  if (!game.stats) {
    const members = Object.entries(isObject(state) ? state : {});
    return Object.fromEntries(members.filter(([, value]) => typeof value === 'number')) as Scores;
  }
  const scores = game.stats(state);
  for (const name in scores) {
    if (!Number.isFinite(scores[name])) {
      throw new UsageError(
        `The stats of ${game.id} give ${scores[name]} for "${name}". Each must be a finite number.`,
      );
    }
  }
  return scores;
}
