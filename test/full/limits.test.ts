import { gzipSync } from 'node:zlib';
import { LIMITS } from '@runelog/core';
import { purse, record, times } from '@runelog/core/testing';
import { describe, expect, it } from 'vitest';
import { PURSE, workspace } from '../support/command.ts';

const space = workspace();
space.env.NODE_OPTIONS = '--max-old-space-size=256';
space.write(
  'greedy.mjs',
  `import purse from ${JSON.stringify(PURSE)};
  const nested = (levels) => (levels === 1 ? {} : { in: nested(levels - 1) });
  const hoard = (step, chest) => step.emit({ type: 'hoarded', chest });
  const repeat = (count, work) => Array.from({ length: count }, work);
  const deeds = {
    emit: (step, count) => repeat(count, () => step.emit({ type: 'flipped' })),
    draw: (step, count) => repeat(count, () => step.roll('die', 0, 6)),
    nest: (step, levels) => step.emit({ type: 'flipped', in: nested(levels - 1) }),
    text: (step, length) => hoard(step, 'ඞ'.padEnd(length, 'x')),
    objects: (step, count) => hoard(step, repeat(count, () => ({}))),
  };
  const commands = Object.fromEntries(Object.keys(deeds).map((verb) => [verb, ['integer']]));
  export default {
    ...purse,
    commands: { ...purse.commands, ...commands },
    decide: (step, [verb, size]) =>
      verb in deeds ? void deeds[verb](step, size) : purse.decide(step, [verb]),
  };`,
);

const runelog = (words, input) => space.runelog(`${words} --rules greedy.mjs`, input);
const START = record(purse, []);
let logs = 0;

function run(script, flags = '') {
  logs += 1;
  const log = `${logs}.jsonl`;
  return { log, ...runelog(`run purse --seed 1 --script - --log ${log}${flags}`, script) };
}

function expectRefusal({ status, stdout, stderr }, code, problem) {
  expect(stderr || stdout).toMatch(problem);
  expect(stderr.trimEnd()).not.toContain('\n');
  expect(status).toBe(code);
}

describe.each([
  ['emit', LIMITS.eventsPerStep, 1, 1, 'more than 20000 events'],
  ['draw', LIMITS.drawsPerStep, 1, 1, 'more than 20000 times'],
  ['nest', LIMITS.nesting, 1, 1, 'more than 64 levels'],
  ['text', LIMITS.lineBytes - 200, 200, 3, 'A log line has at most'],
  ['objects', LIMITS.values / 2 - 20, 20, 3, 'A log line has at most'],
])('a step that does "%s %i"', (verb, size, excess, code, problem) => {
  it('is recorded, read and resumed', () => {
    const { log, status } = run(`${verb} ${size}\nflip\n`);
    expect(status).toBe(0);
    for (const words of [
      `verify ${log}`,
      `state ${log} flips`,
      `log ${log} --json`,
      `stats ${log}`,
      `cut ${log} --from 1 --out cut-${log}`,
      `play --log ${log}`,
    ]) {
      expect(runelog(words, 'flip\n').status, words).toBe(0);
    }
  });

  it('is refused with a little more, and leaves a log that opens', () => {
    const result = run(`${verb} ${size + excess}\n`);
    expectRefusal(result, code, problem);
    expect(runelog(`state ${result.log} flips`).stdout).toBe('0\n');
  });
});

describe('a file past a limit is refused in one line', () => {
  const step = (events) => `${START}{"n":1,"cmd":"flip","events":[${events}],"draws":[],"sum":1}\n`;

  it.each([
    ['a long line', () => START + 'x'.repeat(LIMITS.lineBytes * 8), 'has a line of over'],
    ['many objects', () => step(times(2_700_000, '{}')), 'more than 1000000 values'],
    ['many events', () => step(times(20_001, '{"type":"left"}')), 'more than 20000 events'],
    ['deep arrays', () => step('['.repeat(9e5) + ']'.repeat(9e5)), 'more than 64 levels'],
    ['arrays that never end', () => START + '['.repeat(8e6), 'more than 1000000 values'],
  ])('a log with %s', (_name, content, problem) => {
    space.write('past.jsonl', content());
    for (const words of ['verify', 'state', 'log', 'play --log']) {
      const { status, stdout, stderr } = runelog(`${words} past.jsonl`);
      expectRefusal({ status, stdout: '', stderr: stderr || stdout.split('\n')[0] }, 3, problem);
    }
  });

  it.each([
    ['bytes', () => ' '.repeat(LIMITS.inputBytes + 1), 3, 'is over the limit'],
    ['values', () => `[${times(5e6, '{}')}]`, 2, 'has over 1000000 values'],
    ['levels', () => '['.repeat(9e5) + ']'.repeat(9e5), 2, 'more than 64 levels'],
  ])('a state with too many %s', (_name, content, code, problem) => {
    space.write('state.json', content());
    expectRefusal(run('', ' --state state.json'), code, problem);
  });

  it.each([
    ['bytes', () => '\n'.repeat(LIMITS.inputBytes + 1), 3, 'is over the limit'],
    ['commands', () => 'flip\n'.repeat(3e6), 2, 'has over 1000000 commands'],
    ['characters in a command', () => 'flip '.repeat(3e6), 2, 'at most 1000 characters'],
  ])('a script with too many %s', (_name, content, code, problem) => {
    expectRefusal(run(content()), code, problem);
  });
});

it.each([
  ['commands', () => `flip\n${'bet high 100000\n'.repeat(LIMITS.scriptCommands - 1)}`],
  ['lines', () => '\n'.repeat(LIMITS.inputBytes)],
])('a script with the most %s is read', (_name, content) => {
  expect(run(content(), ' --steps 1').status).toBe(0);
});

it('a gzipped log opens up to its limit, and not past it', () => {
  const mebibyte = gzipSync(`${' '.repeat(1023)}\n`.repeat(1024));
  const packed = (mebibytes) =>
    Buffer.concat([gzipSync(START), ...times(mebibytes, mebibyte), gzipSync('\n')]);
  const most = LIMITS.unpackedBytes / 2 ** 20;
  space.write('within.jsonl.gz', packed(most - 1));
  expect(runelog('state within.jsonl.gz coins --at 0').stdout).toBe('10\n');
  space.write('past.jsonl.gz', packed(most * 8));
  expectRefusal(runelog('state past.jsonl.gz'), 3, 'unpacks to over');
}, 180_000);

it('line mode refuses a line that never ends', () => {
  const endless = `tr '\\0' x < /dev/zero | runelog play --rules greedy.mjs --log endless.jsonl`;
  expect(space.shell(endless)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('standard input has a line of over'),
  });
});
