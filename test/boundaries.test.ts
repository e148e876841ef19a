import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { games } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { ROOT } from './support/command.ts';

const MAY_IMPORT = {
  core: [],
  store: ['core'],
  rules: ['core'],
  player: ['core'],
  inspector: ['core', 'player'],
  lab: ['core', 'inspector'],
  web: ['core', 'rules', 'player', 'inspector'],
  cli: ['core', 'store', 'rules', 'player', 'inspector', 'lab', 'web'],
};

const sources = readdirSync(join(ROOT, 'packages')).flatMap((owner) =>
  readdirSync(join(ROOT, 'packages', owner, 'src'), { recursive: true })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.ts$|(^|\/)testing\//.test(name))
    .map((name) => {
      const text = readFileSync(join(ROOT, 'packages', owner, 'src', name), 'utf8');
      const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, from]) => from);
      const code = text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
      return { owner, name, path: `${owner}/src/${name}`, text, code, imports };
    }),
);

const offenders = (offends) => sources.filter(offends).map(({ path }) => path);
const reached = ({ path, imports }) =>
  imports
    .filter((from) => from.startsWith('.'))
    .map((from) => relative('.', join(dirname(path), from)).split(sep));

describe('packages', () => {
  it('are all known here', () => {
    expect(new Set(sources.map(({ owner }) => owner))).toEqual(new Set(Object.keys(MAY_IMPORT)));
  });

  it('import only along the arrows', () => {
    const strays = ({ owner, imports }) =>
      imports.some(
        (from) => from.startsWith('@runelog/') && !MAY_IMPORT[owner].includes(from.split('/')[1]),
      );
    expect(offenders(strays)).toEqual([]);
    expect(
      offenders((source) =>
        reached(source).some(([owner]) => owner !== source.owner && owner in MAY_IMPORT),
      ),
    ).toEqual([]);
  });

  it('name no game, apart from the rules and the command line', () => {
    const namesGame = ({ owner, text }) =>
      !['rules', 'cli'].includes(owner) && games.some(({ id }) => text.toLowerCase().includes(id));
    expect(offenders(namesGame)).toEqual([]);
  });

  it('use Node only where they must, so that the rest can run in a browser', () => {
    const isPortable = ({ owner, name }) =>
      ['core', 'rules', 'inspector', 'player', 'web'].includes(owner) &&
      !name.startsWith('terminal/');
    const usesNode = ({ imports, code }) =>
      imports.some((from) => from.startsWith('node:')) || /\b(process|Buffer)\./.test(code);
    expect(offenders((source) => isPortable(source) && usesNode(source))).toEqual([]);
  });
});

describe('games', () => {
  it('import no other game', () => {
    const importsAnother = (source) =>
      source.owner === 'rules' &&
      !['index.ts', 'loaders.ts'].includes(source.name) &&
      reached(source).some(
        ([, , folder]) => folder !== 'shared' && folder !== source.name.split('/')[0],
      );
    expect(offenders(importsAnother)).toEqual([]);
  });

  it('use nothing that differs between runs or engines, and nor does the core', () => {
    const unsteady =
      /\bMath\.(random|pow|exp|log\w*|a?(sin|cos|tan)\w*|hypot|cbrt)\b|\*\*|\b(Date|Intl|performance|crypto)\b|[lL]ocale/;
    expect(
      offenders(({ owner, code }) => ['core', 'rules'].includes(owner) && unsteady.test(code)),
    ).toEqual([]);
  });
});
