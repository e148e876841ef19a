import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { creditOf, type Manifest } from '../packages/cli/src/credits.ts';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function licenceOf(folder: string): string {
  const { name, version } = manifestIn(folder);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) {
    throw new Error(`${name} has no licence file, so it cannot be bundled`);
  }
  return `${name} ${version}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

/**
 * Ships Runelog's licence and that of each library in the bundle, and for the credits a list of
 * those libraries and of the `external` ones, which are installed beside it.
 */
export function libraries(external: readonly string[] = []): Plugin {
  return {
    name: 'libraries',
    generateBundle() {
      const bundled = [
        ...new Set([...this.getModuleIds()].flatMap((id) => PACKAGE_FOLDER.exec(id) ?? [])),
      ];
      const installed = external.map((name) => join('node_modules', name));
      const licences = [licenceOf('.'), ...bundled.map(licenceOf).sort()];
      const credits = [...bundled, ...installed]
        .map((folder) => creditOf(manifestIn(folder)))
        .sort((left, right) => (left.name < right.name ? -1 : 1));
      const emit = (fileName: string, source: string): string =>
        this.emitFile({ type: 'asset', fileName, source });
      emit('THIRD-PARTY-LICENSES.txt', licences.join(`\n${'-'.repeat(72)}\n\n`));
      emit('libraries.json', JSON.stringify(credits));
    },
  };
}
