import { type Game, type Log, listed, UsageError } from '@runelog/core';
import { games } from '@runelog/rules';

export const GAMES: readonly Game[] = games;

export function gameOf({ header, source }: Log): Game {
  const game = GAMES.find(({ id }) => id === header.game);
  if (!game) {
    const known = listed(
      GAMES.map(({ id }) => id),
      'or',
    );
    throw new UsageError(
      `${source.name} is a log of "${header.game}", not of ${known}. Make a page with that game in it: runelog web --rules FILE`,
    );
  }
  return game;
}
