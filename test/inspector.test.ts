import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { PURSE, ROOT, WON, workspace } from './support/command.ts';
import { KEYS, openRunelog } from './support/pty.ts';

const space = workspace();
const { runelog, shell } = space;
const json = (words) => JSON.parse(runelog(`${words} --json`).stdout);

beforeAll(() => {
  copyFileSync(WON, space.path('won.jsonl.gz'));
  runelog('run designborne --seed 1 --script - --log runs/east.jsonl', 'move east\nmove east\n');
  runelog('run designborne --seed 1 --script - --log runs/west.jsonl', 'move east\nmove west\n');
});

describe('diff', () => {
  it('shows where two logs part, the paths that differ, and the cells, and exits 1', () => {
    const { status, stdout } = runelog('diff runs/east.jsonl runs/west.jsonl');
    expect(status).toBe(1);
    expect(stdout).toMatch(/#____@_.* \| .*#__@_1_.*\n +\^ \^ +\^ \^\n/);
    expect(stdout).toContain('  player.x: 9 -> 7\n');
    expect(stdout).toContain('The commands differ at step 2.\n  A: move east\n  B: move west\n');
  });

  it('exits 0 for the same run', () => {
    expect(runelog('diff won.jsonl.gz won.jsonl.gz')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The runs are the same.'),
    });
  });

  it('shows what changed between two steps of one log', () => {
    expect(json('diff runs/east.jsonl --from 0 --to 2').differences).toContainEqual({
      path: 'player.x',
      left: 7,
      right: 9,
    });
    expect(runelog('diff runs/east.jsonl').status).toBe(2);
  });
});

describe('find', () => {
  const find = (where, ...more) => runelog(['find', 'runs', ...more, '--where', where]);

  it('follows grep: 0 on a match and 1 on none', () => {
    expect(find('state.player.x === 9')).toEqual({
      status: 0,
      stdout: 'runs/east.jsonl: step 2: move east\n',
      stderr: '',
    });
    expect(find('state.player.x === 10')).toEqual({ status: 1, stdout: '', stderr: '' });
  });

  it('says once that the question is bad, and goes on past a log that is', () => {
    expect(find('player.x > 1')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^[^\n]*player is not defined[^\n]*\n$/),
    });
    expect(find('step === 2', 'missing.jsonl', 'won.jsonl.gz')).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('won.jsonl.gz: step 2'),
    });
  });
});

it('stats sums up a folder', () => {
  expect(runelog('stats runs won.jsonl.gz').stdout).toMatch(
    /^designborne, 3 runs: 1 won, 0 lost, 2 unfinished[\s\S]*\nhit +90% +\d+\.\d%/,
  );
  expect(runelog('stats won.jsonl.gz --ascii').stdout).toMatch(/^[ -~\n]+$/);
});

describe('an edited state', () => {
  function runFrom(name, edit) {
    const state = json('state won.jsonl.gz --at 600');
    edit(state);
    space.write(
      `${name}.json`,
      `\ufeff${JSON.stringify(state, undefined, 2).replaceAll('\n', '\r\n')}`,
    );
    return runelog(
      `run designborne --seed 2 --bot hero --steps 30 --state ${name}.json --log ${name}.jsonl`,
    );
  }

  it('starts a run that verifies', () => {
    expect(runFrom('mighty', ({ player }) => Object.assign(player, { maxHp: 900 })).status).toBe(0);
    expect(runelog('verify mighty.jsonl').status).toBe(0);
    expect(json('state mighty.jsonl player.maxHp --at 0')).toBe(900);
  });

  it.each([
    ['player.hp', { hp: '12' }],
    ['player.hp', { hp: 9999 }],
    ['player.runes', { runes: -5 }],
    ['ledger.banked', { runes: 77_777 }],
    ['player.map', { map: 'moon' }],
    ['player.inventory.wand', { inventory: { wand: 1 } }],
    ['player stands on "#"', { x: 17, y: 2 }],
  ])('is refused at %s', (path, change) => {
    expect(runFrom('unfit', ({ player }) => Object.assign(player, change))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(path),
    });
    expect(existsSync(space.path('unfit.jsonl'))).toBe(false);
  });
});

it('the rescue that a damage message gives can be pasted into a shell', () => {
  space.write(
    "bob's log.jsonl",
    space.read('runs/east.jsonl').replace('"n":2,"cmd":"move east"', '"n":2,"cmd":"move west"'),
  );
  const [rescue] = /runelog cut .* rescued\.jsonl/.exec(
    runelog(['verify', "bob's log.jsonl"]).stdout,
  );
  expect(shell(`${rescue} && runelog verify rescued.jsonl`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('ok (unfinished at step 1,'),
  });
});

it('verify leads git bisect run to the commit that changed the rules', () => {
  const script = `
    set -e
    git init -q bisected && cd bisected && git config user.name test && git config user.email ''
    cp ${PURSE} game.mjs
    printf 'flip\\nhoard\\n' | runelog run purse --rules game.mjs --seed 1 --script - --log ../bisect.jsonl
    for n in 1 2 3 4 5 6; do
      echo "// $n" >> game.mjs
      [ $n = 4 ] && sed -i.old 's/gems: 1/gems: 2/' game.mjs
      git add game.mjs && git commit -q --no-gpg-sign -m "Change $n"
    done
    git bisect start HEAD HEAD~5
    git bisect run "${process.execPath}" "${join(ROOT, 'dist/runelog.js')}" verify ../bisect.jsonl --rules game.mjs`;
  expect(shell(script).stdout).toMatch(/is the first bad commit[\s\S]*Change 4/);
});

it('the re-recording tool rewrites only the logs that changed rules break, and says how', () => {
  const record = (name, script) =>
    runelog(
      ['run', 'purse', '--rules', PURSE, '--seed', '1', '--script', '-', '--log', name],
      script,
    );
  record('suite/hoards.jsonl', 'flip\nhoard\n');
  record('suite/flips.jsonl', 'flip\n');
  const flips = space.read('suite/flips.jsonl');
  space.write('richer.mjs', readFileSync(PURSE, 'utf8').replace('gems: 1', 'gems: 2'));
  const { stdout } = shell(
    `${ROOT}/node_modules/.bin/tsx ${ROOT}/tools/rerecord.ts suite --rules richer.mjs`,
  );
  expect(stdout).toMatch(
    /flips.jsonl: unchanged\n.*hoards.jsonl: recorded again.*\n +An event differs at step 2/,
  );
  expect(space.read('suite/flips.jsonl')).toBe(flips);
  expect(runelog('verify suite --rules richer.mjs').stdout).toContain('2 of 2 logs verify');
});

describe('in a real terminal', () => {
  it('the viewer steps, plays, and turns into a game in a new log', async () => {
    const before = readFileSync(space.path('won.jsonl.gz'));
    const terminal = openRunelog(space, 'replay won.jsonl.gz');
    await terminal.sees(/Step 0 of \d+ +paused/);
    await terminal.type(' ', /Step \d+ of \d+ +playing/);
    await terminal.type(
      `g2\r${KEYS.right}`,
      /step 3: take broadsword[\s\S]*player\.inventory\.broadsword/,
    );
    await terminal.type('p', 'You play on from step 3');
    await terminal.type('.qq', 'Saved.');
    await terminal.exited;
    const [save] = readdirSync(space.path('home/saves/designborne'));
    expect(json(`diff won.jsonl.gz home/saves/designborne/${save}`).divergences).toMatchObject([
      { kind: 'command', step: 4, right: 'wait' },
    ]);
    expect(readFileSync(space.path('won.jsonl.gz'))).toEqual(before);
  });

  it.each([
    ['full screen', '', /Step 2 of 2 +following/],
    ['as lines', ' --plain', 'step 2: wait'],
  ])('--follow watches a run that is being played: %s', async (name, flag, expected) => {
    const log = `${name.replace(' ', '-')}.jsonl`;
    const player = openRunelog(space, `play --seed 1 --log ${log}`);
    await player.sees(/Turn +1/);
    const watcher = openRunelog(space, `replay ${log} --follow${flag}`);
    await watcher.sees('step 0');
    await player.type('..');
    await watcher.sees(expected);
  });

  it('one key leaves a note, and one writes the report', async () => {
    const terminal = openRunelog(space, 'play --seed 1 --log reported.jsonl');
    await terminal.sees(/Turn +1/);
    await terminal.type('.Nthe 狼 is odd\r!', 'here is the report itself');
    const folder = join('home/reports', readdirSync(space.path('home/reports'))[0]);
    expect(space.read(`${folder}/report.md`)).toContain('note after step 1: the 狼 is odd');
    expect(space.read(`${folder}/report.md`)).not.toMatch(/reported|runelog-test/);
    expect(readdirSync(space.path(folder))).toContain('report.html');
    expect(gunzipSync(readFileSync(space.path(`${folder}/run.jsonl.gz`))).toString()).toBe(
      space.read('reported.jsonl'),
    );
  });

  it('shrink shows its progress, and Ctrl-C keeps the best so far', async () => {
    const terminal = openRunelog(space, [
      'shrink',
      'won.jsonl.gz',
      '--where',
      'state.bossFell',
      '--out',
      'early.jsonl',
    ]);
    await terminal.sees(/\d+ -> \d+ commands after \d+ trials/);
    await terminal.type('\x03', 'stopped early');
    await terminal.exited;
    expect(
      runelog([
        'find',
        'early.jsonl',
        'early.tail.jsonl',
        '--where',
        'state.bossFell',
      ]).stdout.match(/attack/g),
    ).toHaveLength(2);
    expect(runelog('verify early.jsonl early.tail.jsonl').status).toBe(0);
  });
});
