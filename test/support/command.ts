import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/runelog.js');
export const PURSE = join(ROOT, 'packages/core/src/testing/purse.js');
export const WON = join(ROOT, 'replays/designborne/won-from-village-to-boss-and-back.jsonl.gz');

const folders = [];
afterAll(() => {
  for (const folder of folders) {
    rmSync(folder, { recursive: true, force: true });
  }
});

/** An empty folder to run the built command in, with a data folder of its own. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'runelog-test-'));
  folders.push(folder);
  const env = { PATH: process.env.PATH, HOME: folder, RUNELOG_HOME: join(folder, 'home') };
  const spawn = (file, words, input = '') => {
    const options = { cwd: folder, env, input, encoding: 'utf8', maxBuffer: 1e8 };
    const { status, stdout, stderr } = spawnSync(file, words, options);
    return { status, stdout, stderr };
  };
  return {
    folder,
    env,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write: (name, content) => writeFileSync(join(folder, name), content),
    /** `words` is a list, or a string to split at its spaces. */
    runelog: (words, input) =>
      spawn(process.execPath, [BIN, ...(Array.isArray(words) ? words : words.split(' '))], input),
    /** A bash script in which `runelog` is the built command. */
    shell: (script, input) =>
      spawn('bash', ['-c', `runelog() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`], input),
  };
}
