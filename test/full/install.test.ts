import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ROOT, WON, workspace } from '../support/command.ts';
import { expectExamples, read } from '../support/docs.ts';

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

const tarball = () => join(checkout, `runelog-${manifest.version}.tgz`);

/** Compiles only if the types are real ones, and not `any`. */
const TYPED_USE = `
  import { foldTo, Simulation, verify, withLog } from 'runelog';
  import { games } from 'runelog/games';
  import { checkLaws, given } from 'runelog/testing';
  import delve from './delve.js';

  export const gold: number = await withLog('first.jsonl', (log) => foldTo(log, delve).state.gold);
  export const ok: boolean = await withLog('first.jsonl', (log) => verify(log, delve).ok);
  checkLaws(delve);
  checkLaws(games.designborne);
  // @ts-expect-error: the state has no such member
  new Simulation(delve, { seed: '1' }).state.silver;
  // @ts-expect-error: the game has no such event
  given(delve, delve.initial()).then({ type: 'flew' });
`;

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
    run(space.folder, 'npm', ['install', '--global', '--prefix', space.path('global'), tarball()]);
    expectWorkingCommand(space.path('global/bin/runelog'), 'packed.jsonl');
  });

  it("the guide's game type-checks, plays, verifies, fuzzes and simulates in an empty folder", () => {
    const project = space.path('delve');
    const guide = 'docs/your-own-game.md';
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    run(project, 'npm', [
      'install',
      tarball(),
      `typescript@${manifest.devDependencies.typescript}`,
    ]);
    const files = [...read(guide).matchAll(/^`([\w.]+)`:\n\n```\w+\n([\s\S]*?)```/gm)];
    for (const [, name, text] of files) {
      writeFileSync(join(project, name), text);
    }
    expect(files[0][2].split('\n').length).toBeLessThan(100);
    expectExamples(guide, (command) =>
      spawnSync('bash', ['-c', command], { cwd: project, env, encoding: 'utf8' }),
    );

    writeFileSync(join(project, 'types.ts'), TYPED_USE);
    run(project, 'npx', [
      'tsc',
      'types.ts',
      '--strict',
      '--module',
      'nodenext',
      '--skipLibCheck',
      'false',
    ]);
    cpSync(WON, join(project, 'won.jsonl'));
    writeFileSync(
      join(project, 'example.js'),
      /```js\n([\s\S]*?)```/.exec(read('docs/library.md'))[1],
    );
    expect(run(project, 'node', ['example.js'])).toMatch(
      /^true\n\{\n +turn: 301,[\s\S]*You regain/,
    );
  });

  it('the git URL installs into a project', () => {
    const project = space.path('project');
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', ['install', `git+${pathToFileURL(checkout)}`]);
    expectWorkingCommand(join(project, 'node_modules/.bin/runelog'), 'cloned.jsonl');
  });
});
