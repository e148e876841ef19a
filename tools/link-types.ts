// Emitted declarations name the private @runelog/* packages, which a user does not have.
// This points them at each other, and drops those that the library's entries never reach.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const TYPES = resolve('dist/types');
const ENTRIES = join(TYPES, 'cli/src/library');
const SPECIFIER = /(?<=from ['"]|import\(['"])(?:@runelog\/|\.)[^'"]*/g;

function declarationFor(specifier: string, importer: string): string {
  const target = specifier.startsWith('.')
    ? resolve(dirname(importer), specifier)
    : join(TYPES, relative('packages', fileURLToPath(import.meta.resolve(specifier))));
  return target.replace(/\.ts$/, '.d.ts');
}

const reached = new Set(readdirSync(ENTRIES).map((name) => join(ENTRIES, name)));
for (const file of reached) {
  const linked = readFileSync(file, 'utf8').replace(SPECIFIER, (specifier) => {
    const target = declarationFor(specifier, file);
    reached.add(target);
    return `./${relative(dirname(file), target).replaceAll(sep, '/')}`.replace(/\.d\.ts$/, '.js');
  });
  writeFileSync(file, linked);
}

for (const name of readdirSync(TYPES, { recursive: true })) {
  const file = join(TYPES, String(name));
  if (file.endsWith('.d.ts') && !reached.has(file)) {
    rmSync(file);
  }
}
