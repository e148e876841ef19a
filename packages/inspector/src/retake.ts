import {
  type Command,
  type Game,
  type Log,
  LogReader,
  parseCommand,
  Recording,
  type RunSetup,
} from '@runelog/core';

/** A command with the key that gives it its dice. */
export interface Move {
  readonly command: Command;
  readonly key: number;
}

/** How a log's run began: from its seed alone, or from its origin. */
export function setupOfLog(log: Log): RunSetup {
  const { seed, options } = log.header;
  const first = new LogReader(log).next();
  const from =
    first?.kind === 'origin' ? { state: first.origin, n: first.after, key: first.key } : undefined;
  return { seed, options, from };
}

/** The command as these rules read it, or `undefined` if they no longer have it. */
export function commandIn(game: Game, text: string): Command | undefined {
  try {
    return parseCommand(game.commands, text);
  } catch {
    return undefined;
  }
}

/** A new log in memory, of whatever `play` does with its recording. */
function recordInMemory(
  game: Game,
  setup: RunSetup,
  play: (recording: Recording) => void,
): string[] {
  const text: string[] = [];
  const recording = Recording.start(game, setup, (lines) => text.push(lines));
  play(recording);
  recording.finish();
  return text;
}

export function recordMoves(game: Game, setup: RunSetup, moves: readonly Move[]): string[] {
  return recordInMemory(game, setup, (recording) => {
    for (const { command, key } of moves) {
      recording.play(command, { key });
    }
  });
}

/** Plays a log's commands again, with their keys and notes, under these rules. */
export function rerecord(log: Log, game: Game): string[] {
  return recordInMemory(game, setupOfLog(log), (recording) => {
    for (const record of new LogReader(log)) {
      const command = 'cmd' in record && record.cmd !== undefined && commandIn(game, record.cmd);
      if (command) {
        recording.play(command, { key: 'key' in record ? record.key : undefined });
      } else if (record.kind === 'note') {
        recording.note(record.note);
      }
    }
  });
}
