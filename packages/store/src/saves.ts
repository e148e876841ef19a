import { type Dirent, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { Appender } from './appender.ts';
import { dataFolder, freshName } from './data-folder.ts';
import { tryFile } from './file-errors.ts';

export interface SaveFile {
  readonly path: string;
  readonly modified: Date;
}

const LOG_ENDING = /\.jsonl(\.gz)?$/i;
const STAMP = /^\d{8}-\d{6}-\d{3}-\d+(_|$)/;
/** What some file system forbids, what could steer a terminal, and the escape character itself. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}<>:"/\\|?*%]/gu;

function savesFolder(gameId = ''): string {
  return join(dataFolder(), 'saves', gameId);
}

/**
 * With the time before it and the ending after it, no name can be another save's, a hidden file's,
 * or one that Windows reserves.
 */
export function newSavePath(gameId: string, name = ''): string {
  const escaped = name.replace(UNSAFE, (character) =>
    character === '*' ? '%2A' : encodeURIComponent(character),
  );
  return join(savesFolder(gameId), `${freshName()}${name && '_'}${escaped}.jsonl`);
}

export function isSave(path: string): boolean {
  return dirname(dirname(resolve(path))) === savesFolder();
}

/** The name that a save was given or, for a log from elsewhere, its file's. */
export function saveName(path: string): string {
  const stem = basename(path).replace(LOG_ENDING, '');
  return STAMP.test(stem) ? percentDecoded(stem.replace(STAMP, '')) : stem;
}

/** A game's saves, the most recently played first. It opens none of them. */
export function listSaves(gameId: string): SaveFile[] {
  const folder = savesFolder(gameId);
  const modifiedAt = (path: string): Date | undefined => {
    try {
      return statSync(path).mtime;
    } catch {
      // A first start has no folder, and a broken link must not hide the saves beside it.
      return undefined;
    }
  };
  const list = (): Dirent[] => readdirSync(folder, { withFileTypes: true });
  return (modifiedAt(folder) ? tryFile('read', folder, list) : [])
    .filter((entry) => LOG_ENDING.test(entry.name) && !entry.isDirectory())
    .map(({ name }) => join(folder, name))
    .map((path) => ({ path, modified: modifiedAt(path) ?? new Date(0) }))
    .sort((left, right) => right.modified.getTime() - left.modified.getTime());
}

/** Refuses a save that is being played, whose player would go on writing to nowhere. */
export async function deleteSave(path: string): Promise<void> {
  const held = existsSync(path) ? await Appender.open(path) : undefined;
  try {
    tryFile('delete', path, () => rmSync(path, { force: true }));
  } finally {
    held?.close();
  }
}
