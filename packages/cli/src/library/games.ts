// What `import ... from 'runelog/games'` gives.
import type { Game } from '@runelog/core';
import { games as builtIn } from '@runelog/rules';

/** The built-in games, by id. */
export const games: Readonly<Record<string, Game>> = Object.fromEntries(
  builtIn.map((game) => [game.id, game]),
);
