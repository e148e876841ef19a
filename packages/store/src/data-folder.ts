import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export interface SaveFile {
  readonly path: string;
  readonly modified: Date;
}

export function dataFolder(): string {
  return resolve(process.env.RUNELOG_HOME || envPaths('runelog', { suffix: '' }).data);
}

function savesFolder(gameId: string): string {
  return join(dataFolder(), 'saves', gameId);
}

/** The time is in the names of files only, never in a log. */
function freshName(): string {
  const time = new Date().toISOString().replaceAll(/[-:]/g, '').replace(/[T.]/g, '-').slice(0, -1);
  return `${time}-${process.pid}`;
}

export function newSavePath(gameId: string): string {
  return join(savesFolder(gameId), `${freshName()}.jsonl`);
}

export function newReportFolder(): string {
  return join(dataFolder(), 'reports', freshName());
}

/** A game's saves, the most recently played first. */
export function listSaves(gameId: string): SaveFile[] {
  const folder = savesFolder(gameId);
  return orNothing(() => readdirSync(folder))
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => join(folder, name))
    .flatMap((path) => orNothing(() => [{ path, modified: statSync(path).mtime }]))
    .sort((left, right) => right.modified.getTime() - left.modified.getTime());
}

/** The hints that the player has been given. Losing them costs only a repeated hint. */
export function hintMemory(): { has(id: string): boolean; add(id: string): void } {
  const path = join(dataFolder(), 'hints-seen.txt');
  const seen = new Set(orNothing(() => readFileSync(path, 'utf8').split(/\s+/)));
  return {
    has: (id) => seen.has(id),
    add(id) {
      seen.add(id);
      orNothing(() => {
        mkdirSync(dataFolder(), { recursive: true });
        appendFileSync(path, `${id}\n`);
        return [];
      });
    },
  };
}

/** For what is usually missing on a first start, and is no reason to stop. */
function orNothing<Item>(work: () => Item[]): Item[] {
  try {
    return work();
  } catch {
    return [];
  }
}
