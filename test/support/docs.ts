import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './command.ts';

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

/** Each `$ command` in the page's console blocks, with the lines shown under it. */
export function examplesIn(page) {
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

/** Runs each example of a page through `shell`. A finding, exit code 1, is part of many. */
export function expectExamples(page, shell) {
  for (const { command, shown } of examplesIn(page)) {
    const { stdout, stderr, status } = shell(command);
    expect(stdout, `${command}\n${stderr}`).toMatch(patternOf(shown));
    expect(status, command).toBeLessThanOrEqual(1);
  }
}
