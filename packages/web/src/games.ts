import { checkGame, type Game, type Log, listed, UsageError } from '@runelog/core';
import { games } from '@runelog/rules';
import { LENT_MODULES } from './lent-modules.ts';
import { OWN_GAME, type OwnGame } from './page.ts';

const ownGame: OwnGame | undefined = Reflect.get(globalThis, OWN_GAME);

/** The built-in games, or the one that the page was made with. */
export const GAMES: readonly Game[] = ownGame
  ? [checkGame(await ownGame(LENT_MODULES), "This page's module")]
  : games;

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
