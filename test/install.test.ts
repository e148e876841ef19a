import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, workspace } from './support/command.ts';

const space = workspace();
const checkout = space.path('checkout');
const TIMEOUT_MS = 600_000;

// Without what the npm that runs these tests has put there, as in a user's own shell.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules/.bin'))
  .join(':');
env.RUNELOG_HOME = space.path('home');

const run = (cwd, file, words, input = '') =>
  execFileSync(file, words, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });

function expectWorkingCommand(bin, log) {
  run(space.folder, bin, ['run', 'designborne', '--seed', '1', '--bot', 'hero', '--log', log]);
  expect(run(space.folder, bin, ['verify', log])).toContain('ok (won');
}

/** A repository of the files as they are now, committed or not. */
beforeAll(() => {
  const files = run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(checkout, file));
  }
  run(checkout, 'git', ['init']);
  run(checkout, 'git', ['add', '.']);
  run(checkout, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  ]);
});

describe('from a fresh clone', { timeout: TIMEOUT_MS }, () => {
  it('npm start alone opens the game', () => {
    expect(run(checkout, 'npm', ['start'], 'wait\n')).toMatch(/You wake[\s\S]*Turn 2/);
  });

  it('the packed tarball installs globally', () => {
    run(checkout, 'npm', ['install']);
    run(checkout, 'npm', ['pack']);
    const tarball = readdirSync(checkout).find((name) => name.endsWith('.tgz'));
    run(space.folder, 'npm', [
      'install',
      '--global',
      '--prefix',
      space.path('global'),
      join(checkout, tarball),
    ]);
    expectWorkingCommand(space.path('global/bin/runelog'), 'packed.jsonl');
  });

  it('the git URL installs into a project', () => {
    const project = space.path('project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', ['install', `git+${pathToFileURL(checkout)}`]);
    expectWorkingCommand(join(project, 'node_modules/.bin/runelog'), 'cloned.jsonl');
  });
});
