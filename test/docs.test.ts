import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, workspace } from './support/command.ts';
import { examplesIn, expectExamples, read } from './support/docs.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

// The guide to one's own game needs the installed package, and is run with the tests of that.
it.each(['README.md', 'docs/fixing-a-bug.md'])(
  '%s has commands that print what it shows',
  (page) => {
    const space = workspace();
    for (const name of ['test', 'node_modules']) {
      symlinkSync(join(ROOT, name), space.path(name));
    }
    expect(examplesIn(page).length).toBeGreaterThan(3);
    expectExamples(page, space.shell);
  },
);

it.each(PAGES)('%s links only to files that exist', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
