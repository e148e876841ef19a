import { byLikeness, type Game, listed, type Told } from '@runelog/core';
import {
  detailLines,
  eventsOf,
  hasType,
  isIdle,
  scriptHeading,
  scriptLines,
} from '@runelog/inspector';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions, StretchOptions } from '../options.ts';
import { notice, print } from '../output.ts';
import { jsonLines, transcribe } from '../transcribe.ts';

interface LogOptions extends CommonOptions, StretchOptions {
  readonly type?: string;
  readonly commands?: boolean;
  readonly all?: boolean;
}

function formatOf(game: Game, options: LogOptions): (told: Told) => string[] {
  const { json, commands, type, all, from, to } = options;
  const tellsAll = all || type !== undefined || (from !== undefined && from === to);
  if (json) {
    return jsonLines;
  }
  return commands
    ? scriptLines
    : (told) => (tellsAll || !isIdle(game, told) ? detailLines(told, type) : []);
}

export function log(file: string, options: LogOptions): Promise<void> {
  const { type } = options;
  const typesSeen = new Set<string>();
  const linesOf = (game: Game, told: Told): string[] => {
    typesSeen.add(told.record.kind);
    for (const event of eventsOf(told.record)) {
      typesSeen.add(event.type);
    }
    return type === undefined || hasType(told, type) ? formatOf(game, options)(told) : [];
  };
  return withGameLog(file, options, async (opened, game) => {
    await print(options.commands ? [scriptHeading(opened)] : []);
    await print(transcribe(opened, game, options, (told) => linesOf(game, told)));
    if (type !== undefined && !typesSeen.has(type)) {
      const types = listed(byLikeness(type, [...typesSeen]));
      notice(`Nothing here has the type "${type}". There are: ${types}.`);
    }
  });
}
