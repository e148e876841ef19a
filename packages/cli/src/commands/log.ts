import { byLikeness, listed, type Told } from '@runelog/core';
import { detailLines, eventsOf, hasType, scriptHeading, scriptLines } from '@runelog/inspector';
import { withGameLog } from '../catalogue.ts';
import type { CommonOptions, StretchOptions } from '../options.ts';
import { notice, print } from '../output.ts';
import { jsonLines, transcribe } from '../transcribe.ts';

interface LogOptions extends CommonOptions, StretchOptions {
  readonly type?: string;
  readonly commands?: boolean;
}

function formatOf({ json, commands, type }: LogOptions): (told: Told) => string[] {
  if (json) {
    return jsonLines;
  }
  return commands ? scriptLines : (told) => detailLines(told, type);
}

export function log(file: string, options: LogOptions): Promise<void> {
  const { type } = options;
  const format = formatOf(options);
  const typesSeen = new Set<string>();
  const linesOf = (told: Told): string[] => {
    typesSeen.add(told.record.kind);
    for (const event of eventsOf(told.record)) {
      typesSeen.add(event.type);
    }
    return type === undefined || hasType(told, type) ? format(told) : [];
  };
  return withGameLog(file, options, async (opened, game) => {
    await print(options.commands ? [scriptHeading(opened)] : []);
    await print(transcribe(opened, game, options, linesOf));
    if (type !== undefined && !typesSeen.has(type)) {
      const types = listed(byLikeness(type, [...typesSeen]));
      notice(`Nothing here has the type "${type}". There are: ${types}.`);
    }
  });
}
