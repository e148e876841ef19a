import {
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { FileError, LIMITS } from '@runelog/core';
import { dataFolder } from './data-folder.ts';
import { tryFile } from './file-errors.ts';
import { flushFolderOf, makeFolderOf } from './flusher.ts';

function read(path: string): string {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > LIMITS.settingsBytes) {
    throw new FileError(`${path} is over the limit of ${LIMITS.settingsBytes} bytes.`);
  }
  return size > 0 ? new TextDecoder().decode(readFileSync(path)) : '';
}

/** Whole or not at all, and through a link if it is one, as in a repository of dotfiles. */
function replace(path: string, text: string): void {
  makeFolderOf(path);
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, target);
    flushFolderOf(target);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function settingsFile(): { name: string; read(): string; write(text: string): void } {
  const path = join(dataFolder(), 'settings.json');
  return {
    name: path,
    read: () => tryFile('read', path, () => read(path)),
    write: (text) => tryFile('write', path, () => replace(path, text)),
  };
}
