import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.RUNELOG_HOME || envPaths('runelog', { suffix: '' }).data);
}

/** The time is in the names of files only, never in a log. */
export function freshName(): string {
  const time = new Date().toISOString().replaceAll(/[-:]/g, '').replace(/[T.]/g, '-').slice(0, -1);
  return `${time}-${process.pid}`;
}

export function newReportFolder(): string {
  return join(dataFolder(), 'reports', freshName());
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
