import { chunksOf, FileError, foldTo, type Game, type Log, stepOf } from '@runelog/core';
import { locate, type Moment, remarksIn } from '@runelog/inspector';
import { gzipped, requireAbsent, writeNewFile } from '@runelog/store';
import type { Opening } from '@runelog/web/page';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson } from '../output.ts';
import { codeNotices, makeLogPage, requireFit } from './make-page.ts';

/** The first fault, or else the last note, or else the start. */
function pointOfInterest(log: Log): number | 'fault' {
  let step = 0;
  try {
    for (const record of remarksIn(log)) {
      if (record.kind === 'fault') {
        return 'fault';
      }
      step = stepOf(record);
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
  const { source } = log;
  const page = await makeLogPage(options.rules, {
    source,
    at,
    packed: () => gzipped(chunksOf(source)),
  });
  await writeNewFile(path, page);
  codeNotices(options.rules).forEach(notice);
  await (options.json ? printJson({ page: path, at }) : print([path]));
}
