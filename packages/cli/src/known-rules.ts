import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { KnownRules } from '@runelog/lab';
import { Catalogue } from './catalogue.ts';

export interface RuleFiles {
  readonly rules?: string;
  readonly against?: string;
}

/** The bundle puts the threads' entry beside every chunk. */
export const THREAD_MODULE = new URL('./batch-thread.js', import.meta.url);

/**
 * Tells builds apart that have the same version. The threads' entry names each chunk that it needs
 * by a hash of its content, so its text stands for all of Runelog. A game's module is read as it is,
 * without what it imports.
 */
function digestOf(rulesFile: string | undefined): string {
  const hash = createHash('sha256');
  for (const file of rulesFile === undefined ? [THREAD_MODULE] : [THREAD_MODULE, rulesFile]) {
    hash.update(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'));
  }
  return hash.digest('hex').slice(0, 8);
}

async function knownIn(catalogue: Catalogue): Promise<KnownRules[]> {
  const digest = digestOf(catalogue.rules);
  return (await catalogue.all()).map((game) => ({
    game,
    id: { game: game.id, version: game.version, digest },
  }));
}

/** The built-in games, and those in the files. */
export async function loadKnownRules({ rules, against }: RuleFiles): Promise<KnownRules[]> {
  const files = new Set([undefined, rules, against]);
  const catalogues = await Promise.all([...files].map((file) => Catalogue.load({ rules: file })));
  return (await Promise.all(catalogues.map(knownIn))).flat();
}
