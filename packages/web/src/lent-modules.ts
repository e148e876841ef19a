// What a user's game may import in a page. It shares the page's own copy, as in Node it shares the
// command's. The rest of the library is for tools, and much of it needs Node.
import {
  botCommands,
  createBot,
  defineGame,
  FileError,
  foldTo,
  LogReader,
  memorySource,
  Playback,
  parseCommand,
  parseScript,
  Recording,
  RunelogError,
  readHeader,
  Simulation,
  tell,
  UsageError,
} from '@runelog/core';
import { games } from '@runelog/rules';

export const LENT_MODULES: Readonly<Record<string, object>> = {
  runelog: {
    botCommands,
    createBot,
    defineGame,
    FileError,
    foldTo,
    LogReader,
    memorySource,
    Playback,
    parseCommand,
    parseScript,
    Recording,
    RunelogError,
    readHeader,
    Simulation,
    tell,
    UsageError,
  },
  'runelog/games': { games: Object.fromEntries(games.map((game) => [game.id, game])) },
};
