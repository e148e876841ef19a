import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, workspace } from './support/command.ts';

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** Each `$ command` in the page's console blocks, with the lines shown under it. */
function examplesIn(page) {
  return [...read(page).matchAll(/```console\n([\s\S]*?)```/g)]
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((example) => example.trimEnd().split('\n'))
    .map(([command, ...shown]) => ({ command, shown }));
}

/** The lines must all be printed, in this order. `...` stands for anything left out. */
function patternOf(shown) {
  const escaped = shown.join('\n').replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\n?(\\\.){3}\n?/g, '[\\s\\S]*')}\\n?$`);
}

describe.each(PAGES.filter((page) => examplesIn(page).length > 0))('%s', (page) => {
  it('has commands that print what it shows', () => {
    const space = workspace();
    for (const name of ['test', 'node_modules']) {
      symlinkSync(join(ROOT, name), space.path(name));
    }
    for (const { command, shown } of examplesIn(page)) {
      const { stdout, stderr, status } = space.shell(command);
      expect(stdout, `${command}\n${stderr}`).toMatch(patternOf(shown));
      expect(status, command).toBeLessThanOrEqual(1);
    }
  });
});

it.each(PAGES)('%s links only to files that exist', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
