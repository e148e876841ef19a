// The part of `runelog` that a game may import in a page. The rest is for tools, and much of it
// needs Node.
export {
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
