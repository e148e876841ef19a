import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { games } from './index.ts';

const FILES = ['game', 'state', 'commands', 'events', 'evolve', 'queries', 'invariants', 'stats'];
const REQUIRED = [
  ...FILES.map((name) => `${name}.ts`),
  'invariants.test.ts',
  'laws.test.ts',
  'mechanics/turn.ts',
  'mechanics/legal.ts',
  'content/chances.ts',
  ...['view', 'narrate', 'describe', 'controls'].map((name) => `presentation/${name}.ts`),
  'bot/index.ts',
  'testing/given.ts',
];

/** A file that has outgrown itself keeps its parts in a folder of the same name. */
const ALLOWED = [
  ...REQUIRED.map((path) => path.split('/')[0]),
  ...FILES,
  'choices.ts',
  'properties.test.ts',
];

describe.each(games.map(({ id }) => id))('the folder of %s', (id) => {
  const folder = new URL(id, import.meta.url);

  it('has the files that every game has', () => {
    const paths = readdirSync(folder, { recursive: true }).map((path) =>
      path.replaceAll('\\', '/'),
    );
    expect(REQUIRED.filter((path) => !paths.includes(path))).toEqual([]);
  });

  it('has nothing else at its top', () => {
    const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
    expect(names.filter((name) => !ALLOWED.includes(name))).toEqual([]);
  });
});
