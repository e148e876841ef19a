import { games } from '@runelog/rules';
import * as runelog from './lent-library.ts';

/** What a user's game may import. It shares the page's copy, as in Node it shares the command's. */
export const LENT_MODULES: Readonly<Record<string, object>> = {
  runelog,
  'runelog/games': { games: Object.fromEntries(games.map((game) => [game.id, game])) },
};
