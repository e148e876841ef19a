import { FileError, foldTo, type Game, type Log, LogReader, stepOf } from '@runelog/core';
import { locate, type Moment } from '@runelog/inspector';
import { requireAbsent, writeNewFile } from '@runelog/store';
import type { Opening } from '@runelog/web/page';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';
import { codeNotices, makePage, requireFit } from './make-page.ts';

/** The first fault, or else the last note, or else the start. */
function pointOfInterest(log: Log): number | 'fault' {
  let step = 0;
  try {
    for (const record of new LogReader(log)) {
      if (record.kind === 'fault') {
        return 'fault';
      }
      step = record.kind === 'note' ? stepOf(record) : step;
    }
  } catch (error) {
    if (!(error instanceof FileError)) {
      throw error;
    }
    notice(error.message);
  }
  return step;
}

function opening(log: Log, game: Game, at: Moment | undefined): Opening {
  if (at === undefined) {
    return pointOfInterest(log);
  }
  const { step } = locate(log, at);
  return typeof at === 'string' && at !== 'end' ? at : foldTo(log, game, step).n;
}

export async function writeReplayPage(
  path: string,
  log: Log,
  game: Game,
  options: CommonOptions & { readonly at?: Moment },
): Promise<void> {
  requireAbsent(path);
  requireFit(log.source);
  const at = opening(log, game, options.at);
  await writeNewFile(path, await makePage(options.rules, { source: log.source, at }));
  codeNotices(options.rules).forEach(notice);
  await (options.json ? printJson({ page: path, at }) : print([path]));
}
