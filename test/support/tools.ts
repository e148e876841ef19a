import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workspace } from './command.ts';

/**
 * Copies logs into a workspace under short names, and makes a test of each row: a command, its exit
 * code, and what it prints. Returns the workspace.
 */
export function testTools(logs, rows) {
  const space = workspace();
  for (const [name, path] of Object.entries(logs)) {
    copyFileSync(path, space.path(name));
  }
  it.each(rows)(
    '%s',
    (words, status, expected) => {
      expect(space.runelog(words)).toMatchObject({
        status,
        stdout: expect.stringMatching(expected),
      });
    },
    120_000,
  );
  return space;
}
