import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '@runelog/core';
import { tryFile, writeNewFile } from '@runelog/store';
import { SITE_MARK } from '@runelog/web/page';
import { LICENCES_HEADING, pageLicences } from './make-page.ts';

const HEAD_LENGTH = 200;

/** Refuses a file that is there, unless it has the mark of an earlier site near its start. */
function requireOwn(path: string, mark: string): void {
  const head = (): Buffer =>
    tryFile('read', path, () => readFileSync(path)).subarray(0, HEAD_LENGTH);
  if (existsSync(path) && !head().includes(mark)) {
    throw new FileError(
      `${path} is not from an earlier "runelog web --out", and is left as it is. Choose another folder.`,
    );
  }
}

async function replace(path: string, text: string): Promise<void> {
  if (existsSync(path)) {
    tryFile('write', path, () => rmSync(path));
  }
  await writeNewFile(path, [text]);
}

export async function writeSite(
  folder: string,
  html: string,
): Promise<{ page: string; licences: string }> {
  const page = join(folder, 'index.html');
  const licences = join(folder, 'THIRD-PARTY-LICENSES.txt');
  requireOwn(page, SITE_MARK);
  requireOwn(licences, LICENCES_HEADING);
  await replace(page, html);
  await replace(licences, pageLicences());
  return { page, licences };
}
