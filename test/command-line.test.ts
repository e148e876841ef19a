import { existsSync, mkdirSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { PURSE, workspace } from './support/command.ts';

const SCRIPT = 'move east\nmove east\ntake broadsword\nfocus\n';
const space = workspace();
const { runelog, shell } = space;

const runScript = (log, script) =>
  runelog(`run designborne --seed s --script - --log ${log}`, script);

beforeAll(() => {
  runelog('run designborne --seed 1 --bot hero --log won.jsonl');
  runScript('short.jsonl', SCRIPT);
});

describe('run', () => {
  it('records a won game that verifies and rebuilds the world', () => {
    expect(runelog('verify won.jsonl')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('ok (won'),
    });
    expect(Number(runelog('state won.jsonl player.runes').stdout)).toBeGreaterThanOrEqual(5000);
    expect(runelog('state won.jsonl player.map').stdout).toBe('"woods"\n');
  });

  it("gives a bot's log again from its commands alone, byte for byte", () => {
    shell(
      'runelog log won.jsonl --commands | runelog run designborne --seed 1 --script - --log again.jsonl',
    );
    expect(space.read('again.jsonl')).toBe(space.read('won.jsonl'));
  });

  it('reads a script however it was typed or saved', () => {
    space.write(
      'messy.txt',
      '\ufeff# Arm\r\n  MOVE   East \r\n\r\nmove\teast # again\r\nTake Broadsword\r\nfocus',
    );
    runelog('run designborne --seed s --script messy.txt --log messy.jsonl');
    expect(space.read('messy.jsonl')).toBe(space.read('short.jsonl'));
  });

  it('writes nothing when a line does not parse', () => {
    expect(runScript('never.jsonl', 'wait\n\nmove nrth\n')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/line 3: .* Did you mean "move north"\?\n$/),
    });
    expect(existsSync(space.path('never.jsonl'))).toBe(false);
  });

  it('logs a refused command and goes on', () => {
    expect(runScript('refused.jsonl', 'focus\nwait\n')).toEqual({
      status: 0,
      stdout: 'refused.jsonl: designborne, seed s, unfinished after 1 step, 1 refused\n',
      stderr: 'Line 1: "focus" was refused: You have no Broadsword.\n',
    });
    expect(space.read('refused.jsonl')).toContain('"cmd":"focus","refused":');
  });

  it('stops after --steps', () => {
    const { stdout } = runelog(
      'run designborne --seed 1 --bot random --steps 5 --log five.jsonl --json',
    );
    expect(JSON.parse(stdout)).toMatchObject({ steps: 5, outcome: 'playing', refused: 0 });
  });

  it('logs a fault, goes on, and exits 1, as verify then does', () => {
    const rules = ['--rules', PURSE];
    expect(
      runelog(['run', 'purse', '--script', '-', '--log', 'fault.jsonl', ...rules], 'trip\nhoard\n')
        .status,
    ).toBe(1);
    expect(runelog(['verify', 'fault.jsonl', ...rules])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('is reproduced: tripped'),
    });
    expect(runelog(['state', 'fault.jsonl', 'coins', ...rules]).stdout).toBe('10\n');
    expect(runelog(['state', 'fault.jsonl', 'coins', '--at', 'fault', ...rules]).stdout).toBe(
      '1010\n',
    );
  });

  it('keeps the earlier steps whole when the file can grow no more', () => {
    const full = shell(
      'ulimit -f 40; runelog run designborne --seed 1 --bot hero --log full.jsonl',
    );
    expect(full).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^runelog: Cannot write full.jsonl: [^\n]*\n$/),
    });
    expect(space.read('won.jsonl').startsWith(space.read('full.jsonl'))).toBe(true);
    expect(runelog('verify full.jsonl')).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('play through a pipe', () => {
  it('describes the surroundings in words, and logs what run logs', () => {
    const { stdout, status } = runelog(
      'play designborne --seed s --log piped.jsonl',
      `look\nmvoe\nlegal\n${SCRIPT}`,
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Locked gate to the Burial Ground: \d+ east\./);
    expect(stdout).toContain('Did you mean "move north"?');
    expect(stdout).toContain('Here: floor with a Broadsword.');
    expect(space.read('piped.jsonl')).toBe(space.read('short.jsonl'));
  });

  it('takes a bare direction as walking into whatever is there', () => {
    runelog('play designborne --seed s --log bare.jsonl', 'e\nEast\ntake\nfocus\n');
    expect(space.read('bare.jsonl')).toBe(space.read('short.jsonl'));
  });

  it('answers menus by number', () => {
    const { stdout } = runelog('play designborne --seed s --log menu.jsonl', 'travel\n1\ntake\n');
    expect(stdout).toMatch(/1\. A Broadsword: 2 moves[\s\S]*You take a Broadsword\./);
  });

  it('resumes a log that was cut in a line, and says so', () => {
    space.write('torn.jsonl', space.read('short.jsonl').split('"cmd":"focus"')[0]);
    expect(runelog('state torn.jsonl turn')).toMatchObject({
      status: 0,
      stdout: '4\n',
      stderr: expect.stringContaining('opens at step 3'),
    });
    expect(runelog('play --log torn.jsonl', 'focus\n').stderr).toContain('opens at step 3');
    expect(space.read('torn.jsonl')).toBe(space.read('short.jsonl'));
  });

  it('begins a log that was cut in its header again, given the flags that began it', () => {
    const [start] = space.read('short.jsonl').split('"options"');
    space.write('stump.jsonl', start);
    expect(runelog('play --log stump.jsonl', 'wait\n')).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('its header is cut short'),
    });
    expect(space.read('stump.jsonl')).toBe(start);
    expect(runelog('play designborne --seed s --log stump.jsonl', 'wait\n').status).toBe(0);
    expect(runelog('state stump.jsonl turn').stdout).toBe('2\n');
  });
});

describe('reading a log', () => {
  it('log tells draws and events; replay tells the story', () => {
    expect(runelog('log won.jsonl --type damaged').stdout).toMatch(
      /^step \d+: attack .*\n {4}dice: hit #0 rolled \d+, under 80\n {4}damaged: You hit/,
    );
    expect(runelog('log short.jsonl --from 2 --to 3 --commands').stdout).toBe(
      '# runelog run designborne --seed s --script FILE --log FILE\nmove east\ntake broadsword\n',
    );
    expect(runelog('replay short.jsonl --at 3').stdout).toMatch(
      /^Designborne, seed s\nstep 3: take broadsword\n {4}You take a Broadsword.\nstep 4/,
    );
  });

  it.each([
    'log won.jsonl',
    'replay won.jsonl',
    'state won.jsonl',
    'verify won.jsonl short.jsonl',
    'stats won.jsonl',
    'why won.jsonl player.hp',
    'diff won.jsonl short.jsonl',
    '--help',
  ])('%s is silent when piped into head -1', (words) => {
    const { stdout, stderr } = shell(`runelog ${words} | head -1`);
    expect(stdout).toMatch(/^[^\n]+\n$/);
    expect(stderr).toBe('');
  });

  it('never passes on text that could steer a terminal', () => {
    runelog(['play', '--seed', '\x1b]0;seed\x07', '--log', 'sly.jsonl'], 'note \x1b[2J\x9b31m\n');
    for (const words of ['log', 'log --json', 'log --commands', 'replay']) {
      const { stdout } = runelog(`${words} sly.jsonl`);
      expect(stdout).toContain('\\u001b[2J\\u009b31m');
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });
});

describe('a mistake gets one line and its exit code', () => {
  beforeAll(() => {
    space.write('empty.jsonl', '');
    space.write('foreign.jsonl', '{"name":"something else"}\n');
    space.write(
      'damaged.jsonl',
      space.read('short.jsonl').replace('take broadsword', 'take broadswore'),
    );
    space.write('broken.json', '{\n  "turn": 1,,\n}');
    mkdirSync(space.path('folder'));
    runelog(['run', 'purse', '--bot', 'random', '--log', 'purse.jsonl', '--rules', PURSE]);
  });

  function expectOneLine(words, status, message) {
    const result = runelog(words);
    const said = result.stderr || result.stdout;
    expect(said).toMatch(/^[^\n]+\n$/);
    expect(said).toContain(message);
    expect(result.status).toBe(status);
  }

  describe.each(['state', 'log', 'replay', 'verify'])('%s', (command) => {
    it.each([
      ['missing.jsonl', 'no such file'],
      ['empty.jsonl', 'is empty'],
      ['foreign.jsonl', 'is not a Runelog log'],
      ['damaged.jsonl', 'damaged at line 5'],
      ['folder', 'folder'],
    ])('%s', (file, message) => expectOneLine(`${command} ${file}`, 3, message));
  });

  it.each([
    ['play --log damaged.jsonl', 3, 'runelog cut damaged.jsonl --to 2'],
    ['run designborne --bot hero --log won.jsonl', 3, 'already exists'],
    ['run designborne --script missing.txt --log x.jsonl', 3, 'no such file'],
    ['run designborne --log x.jsonl', 2, '--script FILE or --bot NAME'],
    ['run designborne --bot heroine --log x.jsonl', 2, 'hero'],
    ['run designborne --bot hero --state broken.json --log x.jsonl', 2, 'line 2'],
    ['run chess --bot hero --log x.jsonl', 2, 'Choose designborne'],
    ['play --log short.jsonl --seed other', 2, 'Leave out --seed'],
    ['state short.jsonl player.health', 2, 'Did you mean player.'],
    ['state short.jsonl --at 99', 2, 'it ends at step 4'],
    ['state short.jsonl --at soon', 2, 'number of a step'],
    ['state purse.jsonl', 2, '--rules FILE'],
    ['log short.jsonl --from 3 --to 1', 2, 'comes after'],
  ])('%s', expectOneLine);
});

it('every command has help with an example', () => {
  const commands = [...runelog('--help').stdout.matchAll(/^ {2}(\w+) \[options\]/gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(
    expect.arrayContaining(['play', 'run', 'state', 'log', 'verify', 'replay']),
  );
  for (const command of commands) {
    expect(runelog(`${command} --help`).stdout).toMatch(
      new RegExp(`--rules[\\s\\S]*Example:\\n  runelog ${command} `),
    );
  }
});
