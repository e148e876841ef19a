// Linux only: these use setpriv, prlimit and strace on the built command.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BIN, PURSE, workspace } from '../support/command.ts';
import { openProgram, openRunelog } from '../support/pty.ts';

const NEW_GAME = 'play designborne --seed 1 --log run.jsonl';
const RUN = 'run designborne --seed 1 --bot hero --log';
const COMMAND = [process.execPath, BIN];

const oneLine = (text) => ({
  status: 3,
  stderr: expect.stringMatching(`^runelog: .*${text}.*\n$`),
});
const stepsIn = (space) => space.read('run.jsonl').match(/^{"n".*$/gm);

function expectWaits(space, count) {
  const straight = workspace();
  straight.runelog(NEW_GAME, 'wait\n'.repeat(count));
  expect(stepsIn(space)).toEqual(stepsIn(straight));
  expect(space.runelog('verify run.jsonl')).toMatchObject({ status: 0, stderr: '' });
}

describe('a disk that fills in the middle of a line', () => {
  const limit = ({ child }, bytes) =>
    execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);

  it.each([
    ['on the screen', NEW_GAME, '.', '\r'],
    ['in line mode', `${NEW_GAME} --plain`, 'wait\r', ''],
  ])('is told %s, and play goes on once there is room', async (_name, words, wait, dismiss) => {
    const space = workspace();
    const terminal = openRunelog(space, words);
    await terminal.sees(/Turn +1/);
    await terminal.type(wait, /Turn +2/);
    const before = space.read('run.jsonl');
    limit(terminal, statSync(space.path('run.jsonl')).size + 20);
    await terminal.type(wait, 'Cannot write run.jsonl');
    expect(terminal.screen()).not.toMatch(/Turn +3/);
    expect(space.read('run.jsonl')).toBe(before);
    limit(terminal, 'unlimited');
    await terminal.type(dismiss + wait, /Turn +3/);
    await terminal.type('\x03');
    await terminal.exited;
    expectWaits(space, 2);
  });

  it('stops a program in line mode, with every step that it was shown', () => {
    const space = workspace();
    const full = space.shell(`ulimit -f 8; runelog ${NEW_GAME}`, 'wait\n'.repeat(500));
    expect(full).toMatchObject({ status: 3, stderr: expect.stringContaining('Cannot write') });
    expectWaits(space, full.stdout.match(/^Turn \d+/gm).length - 1);
  });

  it('stops a long run that writes in batches, and leaves a whole log', () => {
    const space = workspace();
    const run = `runelog run purse --rules "${PURSE}" --seed 1 --script - --log run.jsonl`;
    const full = space.shell(`ulimit -f 3072; ${run}`, 'flip\n'.repeat(40_000));
    expect(full).toMatchObject({ status: 3, stderr: expect.stringContaining('Cannot write') });
    expect(statSync(space.path('run.jsonl')).size).toBeGreaterThanOrEqual((3072 - 64) * 1024);
    expect(space.runelog(['verify', '--rules', PURSE, 'run.jsonl'])).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  it.each([NEW_GAME, `${RUN} run.jsonl`])('leaves no file if it was full already: %s', (words) => {
    const space = workspace();
    expect(space.shell(`ulimit -f 0; runelog ${words}`)).toMatchObject(oneLine('Cannot write'));
    expect(readdirSync(space.folder)).toEqual([]);
  });
});

describe('a read-only folder', () => {
  // Root may write anywhere until it gives up that capability.
  const asUser =
    process.getuid() === 0
      ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override', ...COMMAND]
      : COMMAND;

  function readOnly() {
    const space = workspace();
    space.runelog(NEW_GAME, 'wait\n');
    mkdirSync(space.path('home'), { recursive: true });
    for (const name of ['run.jsonl', 'home', '.']) {
      chmodSync(space.path(name), 0o555);
      onTestFinished(() => chmodSync(space.path(name), 0o755));
    }
    return space;
  }

  it.each([
    `${RUN} new.jsonl`,
    'play designborne',
    'play --log run.jsonl',
    'cut run.jsonl --out new.jsonl',
  ])('is told by %s, and its logs can still be read', (words) => {
    const space = readOnly();
    const run = (text) => space.shell(`"${asUser.join('" "')}" ${text}`, 'wait\n');
    expect(run(words)).toMatchObject(oneLine('Cannot write .*permission is denied'));
    expect(run('state run.jsonl turn')).toMatchObject({ status: 0, stdout: '2\n' });
  });

  it('is told on the screen, which stays open', async () => {
    const terminal = openProgram(readOnly(), asUser[0], asUser.slice(1));
    await terminal.sees('Play Designborne');
    await terminal.type('\r', 'No saves yet');
    await terminal.type('\r', 'New game of Designborne');
    await terminal.type('\r', /Cannot write[\s\S]*permission[\s\S]*denied/);
  });
});

it('a second writer is refused in run, line mode and the screen, and the first plays on', async () => {
  const space = workspace();
  const first = openRunelog(space, NEW_GAME);
  await first.sees(/Turn +1/);
  await first.type('.', /Turn +2/);
  expect(space.runelog(`${RUN} run.jsonl`)).toMatchObject(oneLine('another process'));
  expect(space.runelog(NEW_GAME, 'focus\n')).toMatchObject(oneLine('another process'));
  const second = openRunelog(space, NEW_GAME);
  await second.sees('is being played by another process');
  expect(await second.exited).toBe(3);
  await first.type('.', /Turn +3/);
  await first.type('qq', 'Saved.');
  expectWaits(space, 2);
});

describe('the system calls of a writer', () => {
  const STRACE = 'strace -f -y --seccomp-bpf -e trace=write,fsync,fdatasync -o trace'.split(' ');

  /** A letter for each call on the log: a write, a background flush, or a Flush that blocks. */
  function callsOnLog(space) {
    const calls = [...space.read('trace').matchAll(/^(\d+) +(\w+)\(\d+<[^>]*run\.jsonl>/gm)];
    const mainThread = calls[0][1];
    const flushOf = (thread) => (thread === mainThread ? 'F' : 'b');
    return calls.map(([, thread, name]) => (name === 'write' ? 'w' : flushOf(thread))).join('');
  }

  it.each([
    ['on the screen', NEW_GAME, '.', 'qq'],
    ['in line mode', `${NEW_GAME} --plain`, 'wait\r', 'quit\r'],
  ])('flush a step %s unasked, and block only on closing', async (_name, words, wait, quit) => {
    const space = workspace();
    const terminal = openProgram(space, 'strace', [
      ...STRACE.slice(1),
      ...COMMAND,
      ...words.split(' '),
    ]);
    await terminal.sees(/Turn +1/);
    await terminal.type(wait.repeat(3), /Turn +4/);
    await expect.poll(() => callsOnLog(space), { timeout: 20_000 }).toMatch(/^(wb*){4}b$/);
    await terminal.type(quit, 'Saved.');
    await terminal.exited;
    expect(callsOnLog(space)).toMatch(/^[wb]+wF$/);
  });

  it('flush all through a headless run, and flush each new entry of a folder', () => {
    const space = workspace();
    space.write(
      'slow.mjs',
      `import purse from ${JSON.stringify(PURSE)};
      const decide = (step, command) => {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
        return purse.decide(step, command);
      };
      export default { ...purse, decide };`,
    );
    const words = 'run purse --rules slow.mjs --script - --log a/b/run.jsonl';
    const { status } = space.shell(
      `${STRACE.join(' ')} "${COMMAND.join('" "')}" ${words}`,
      'flip\n'.repeat(300),
    );
    expect(status).toBe(0);
    expect(callsOnLog(space)).toMatch(/^(w+b+){4,}w*F$/);
    const flushed = [...space.read('trace').matchAll(/ fsync\(\d+<([^>]*)>/g)].map(
      ([, path]) => path,
    );
    expect(flushed.sort()).toEqual(['.', 'a', 'a/b'].map((name) => realpathSync(space.path(name))));
  });
});
