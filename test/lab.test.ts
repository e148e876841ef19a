import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PURSE, ROOT, workspace } from './support/command.ts';
import { openRunelog } from './support/pty.ts';

const space = workspace();
const { runelog } = space;

/** A module of the purse with some of its members replaced. */
function purseWith(name, members) {
  space.write(
    name,
    `import purse from ${JSON.stringify(PURSE)};\nexport default { ...purse, ${members} };`,
  );
  return name;
}

describe('simulate', () => {
  const SIMULATE = 'simulate designborne --bot reckless --games 30';

  it('gives the same result on any number of threads', () => {
    const [one, three] = [1, 3].map((jobs) => runelog(`${SIMULATE} --json --jobs ${jobs}`).stdout);
    const { games, won, lost, unfinished, steps } = JSON.parse(one);
    expect([games, won + lost + unfinished, steps > 1000]).toEqual([30, 30, true]);
    expect(three).toBe(one);
  });

  it('prints a table with histograms', () => {
    expect(runelog(SIMULATE).stdout).toMatch(
      /Win rate .*95% interval[\s\S]*Steps +Games\n.*█[\s\S]*boss \(bossRoom\)[\s\S]*\nkills /,
    );
  });

  it('lists games that run plays again from their seeds', () => {
    const [seed, outcome, steps] = runelog(`${SIMULATE} --csv`).stdout.split('\n')[17].split(',');
    const again = runelog(`run designborne --bot reckless --seed ${seed} --log again.jsonl --json`);
    expect(JSON.parse(again.stdout)).toMatchObject({ seed: '1-17', outcome, steps: Number(steps) });
  });

  it('reports the paired difference against other rules', () => {
    const richer = purseWith(
      'richer.mjs',
      `start: (step) => step.emit({ type: 'gained', amount: 13 })`,
    );
    const { stdout } = runelog([
      'simulate',
      'purse',
      '--rules',
      PURSE,
      '--against',
      richer,
      '--games',
      '50',
    ]);
    expect(stdout).toMatch(/\ncoins +[\d.]+ +[\d.]+ +3 +3 to 3 +differs\n/);
    expect(runelog(['simulate', 'designborne', '--against', richer, '--games', '1']).status).toBe(
      2,
    );
  });

  it('shows progress and the time left, and on Ctrl-C prints what is done', async () => {
    const terminal = openRunelog(space, 'simulate designborne --games 1000000 --bot reckless');
    await terminal.sees(/\d+ of 1000000 games, about \d+ min left/);
    await terminal.type('\x03');
    expect(await terminal.exited).toBe(130);
    expect(terminal.output).toMatch(
      /Stopped after (\d+) of 1000000 games[\s\S]*: \1 games, \d+ steps\s+Win rate/,
    );
  });
});

it("--option reaches the game's start, and its log", () => {
  const rules = purseWith(
    'sized.mjs',
    `start: (step, { coins }) => step.emit({ type: 'gained', amount: coins })`,
  );
  runelog(
    `run purse --rules ${rules} --option coins=40 --option name=007 --script - --log sized.jsonl`,
  );
  expect(space.read('sized.jsonl')).toContain('"options":{"coins":40,"name":"007"}');
  expect(runelog(`verify sized.jsonl --rules ${rules}`).status).toBe(0);
  const { scores } = JSON.parse(
    runelog(`simulate purse --rules ${rules} --option coins=40 --games 20 --json`).stdout,
  );
  expect(scores.coins.least).toBe(40);
});

describe('fuzz', () => {
  it('exits 1 with a log for each find, which verify reproduces', () => {
    const words = ['fuzz', 'purse', '--rules', PURSE, '--runs', '1000'];
    expect(runelog(words)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('2 finds:'),
    });
    expect(runelog(words).status).toBe(1);
    expect(
      readdirSync(space.path('finds')).map((name) => name.replace(/-\w{6}\.jsonl$/, '')),
    ).toEqual(['broken-invariant-solvent', 'tripped']);
    expect(
      runelog(['verify', 'finds', '--rules', PURSE]).stdout.match(/is reproduced/g),
    ).toHaveLength(2);
  });

  it('reaches the boss from a corpus of replays, and exits 0 on the real rules', () => {
    const { status, stdout } = runelog([
      'fuzz',
      'designborne',
      '--runs',
      '150',
      '--corpus',
      `${ROOT}/replays`,
      '--json',
    ]);
    expect(JSON.parse(stdout).coverage.events.gateRose).toBeGreaterThan(2);
    expect(status).toBe(0);
  });
});

describe("a user's game is told exactly what is wrong", () => {
  it.each([
    ['legal: undefined', '"legal" is missing. It must be a function.'],
    [
      'initial: () => ({ ...purse.initial(), seen: new Set() })',
      'state.seen is not JSON: it is a Set.',
    ],
    [
      'initial: () => ({ ...purse.initial(), hoard: [{ at: new Date() }] })',
      'state.hoard.0.at is not JSON: it is a Date.',
    ],
    [
      'evolve(state, event) { purse.evolve(state, event); state.ratio = state.flips / 0; }',
      'state.ratio is not JSON: it is NaN.',
    ],
    [
      'evolve(state, event) { purse.evolve(state, event); if (state.left) state.undo = () => {}; }',
      'state.undo is not JSON: it is a function.',
    ],
    ['id: "purse" "oops"', 'could not be loaded'],
  ])('%s', (members, message) => {
    const rules = purseWith(`game-${message.length}-${members.length}.mjs`, members);
    for (const words of [
      `run purse --bot random --seed 1 --log ${rules}.jsonl`,
      'simulate purse --games 2',
    ]) {
      const { status, stderr } = runelog(`${words} --rules ${rules}`);
      expect(stderr).toMatch(/^runelog: [^\n]+\n$/);
      expect(stderr).toContain(message);
      expect(status).toBe(2);
    }
  });
});

it('the library has exactly the names that its page lists', async () => {
  const page = readFileSync(`${ROOT}/docs/library.md`, 'utf8');
  const listed = [...page.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) =>
    [...cell.matchAll(/`(?:new )?(\w+)/g)].map(([, name]) => name),
  );
  const entries = await Promise.all(
    ['index', 'testing', 'games'].map((entry) => import(`${ROOT}/dist/${entry}.js`)),
  );
  expect([...new Set(listed)].sort()).toEqual(entries.flatMap(Object.keys).sort());
});
