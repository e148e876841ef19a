import { laneDefence } from '@runelog/rules';
import { describe, expect, it } from 'vitest';
import { field, mob, tower } from '../packages/rules/src/lane-defence/testing/given.ts';
import { workspace } from './support/command.ts';
import { KEYS, openRunelog } from './support/pty.ts';
import { playing } from './support/screens.ts';

const newGame = () => playing(laneDefence, { seed: '1', options: { level: 'ice' } });

function playingOn(things, changes) {
  return playing(laneDefence, { from: { state: field(things, changes), n: 0, key: 0 } });
}

const inAscii = (game) => game.frame(undefined, true).toText();
const spotOf = (game, column, lane) => game.frame().spotAt(17 + column * 3, lane * 3 - 1);

describe('by key', () => {
  it('opens paused on an empty field, with the shop and the next wave', async () => {
    const game = newGame();
    expect(game.screen()).toMatch(/^Ice +Next in 15 s: \d Snowling\nWave +0\/5.*\nScrap +100/);
    expect(game.screen()).toMatch(/1 Gun +50[\s\S]*8 Stun +500[\s\S]*Play\]/);
    await game.press('space');
    await game.tick(50);
    expect(game.screen()).toContain('Next in 10 s');
  });

  it('shows the price and the range before building', async () => {
    const game = playingOn([]);
    const inRange = () => inAscii(game).match(/\.{6,}/g).length;
    expect([inRange(), inAscii(game)]).toEqual([1, expect.stringContaining('Build Gun 50]')]);
    await game.press('6');
    expect([inRange(), inAscii(game)]).toEqual([3, expect.stringContaining('Build Fire 300]')]);
    expect(game.screen()).toMatch(/Fire +new[\s\S]*Range +6/);
    expect(game.commands()).toEqual([]);
  });

  it('builds, upgrades and sells at the cursor, which stays on the field and through ticks', async () => {
    const game = playingOn([]);
    await game.press('up', 'up', 'up', 'right', '4', 'space');
    await game.tick(1);
    await game.press('enter', 'u');
    expect(inAscii(game)).toMatch(/##2[\s\S]*Wall +rank 2/);
    await game.press('down', 's', 'tab', 's');
    expect(game.commands()).toEqual(['tick', 'build wall 4 1', 'upgrade 4 1', 'sell 4 1']);
  });

  it('buzzes at a tower that costs too much', async () => {
    const game = newGame();
    await game.press('8', 'enter');
    expect(game.screen()).toContain('That costs 500 scrap, and you have 100.');
    expect([game.buzzes(), game.state().towers]).toEqual([1, []]);
  });

  it('has a card for each kind of the level, with its speed, projectile and weaknesses', async () => {
    const game = newGame();
    await game.press('m');
    expect(game.screen()).toMatch(/Snowling[\s\S]*Hare[\s\S]*Floe[\s\S]*Shard[\s\S]*Yeti/);
    await game.press('down', 'down');
    expect(game.screen()).toMatch(/Floe.*0\.4 tiles\/s[\s\S]*icicle/);
    expect(game.screen()).toMatch(/bullet +blast +frost +flame[\s\S]*60% +150% +25% +200%/);
  });

  it('tells of a blow to the base, sounds the alarm, and ends with the figures', async () => {
    const game = playingOn([mob('hare', 105, 2), mob('yeti', 125, 3)]);
    await game.press('space');
    await game.tick(1);
    expect(game.screen()).toMatch(/Base +9\/10[\s\S]*Hare in lane 2 strikes the base for 1/);
    await game.tick(2);
    expect(game.screen()).toMatch(/DEFEAT[\s\S]*The Yeti brings down[\s\S]*Mobs killed +0 of 2/);
    expect(game.sounds).toEqual(['alarm', 'alarm', 'dirge']);
  });

  it('ends in victory when the last mob dies, and names the next level', async () => {
    const game = playingOn([tower('gun', 3, 1), mob('yeti', 600, 1, { hp: 1 })], {
      wave: 5,
      next: undefined,
    });
    await game.press('space');
    await game.tick(20);
    expect(game.screen()).toMatch(/VICTORY[\s\S]*Desert is next[\s\S]*Score/);
  });
});

describe('by mouse', () => {
  it('chooses a tower, carries its ghost over the field, and builds it', async () => {
    const game = playingOn([mob('hare', 1550, 2, { until: { slow: 9, stun: 0, burn: 0 } })]);
    await game.click('Piercing');
    game.app.hover(spotOf(game, 15, 2));
    expect(game.screen()).toContain('Frost Hare, 500/500 HP, slowed');
    game.app.hover(spotOf(game, 2, 6));
    expect(game.screen().split('\n')[16].slice(22, 25)).toBe('400');
    expect(game.screen()).toContain('Build Piercing, 400 scrap');
    await game.app.click(spotOf(game, 2, 6));
    await game.click('Call +');
    expect(game.commands()).toEqual(['build pierce 2 6', 'call']);
  });

  it("repairs, upgrades and sells from a tower's menu", async () => {
    const game = playingOn([tower('gun', 9, 1, { hp: 20 })]);
    for (const row of [') Repair', ') Upgrade', ') Sell']) {
      await game.app.click(spotOf(game, 9, 1));
      await game.click(row);
    }
    expect(game.commands()).toEqual(['repair 9 1', 'upgrade 9 1', 'sell 9 1']);
  });
});

it('a run played live through a pseudo-terminal verifies', async () => {
  const space = workspace();
  const terminal = openRunelog(space, 'play lane-defence --seed 1 --log run.jsonl');
  await terminal.sees('Next in 15 s');
  await terminal.type(KEYS.down + KEYS.enter, 'Gun tower built at column 3, lane 4');
  await terminal.type(' ', 'Next in 14 s');
  await terminal.type('ff', '4x]');
  await terminal.click('Call +', '━━━');
  await terminal.type(' ', 'Play]');
  const paused = space.read('run.jsonl');
  await new Promise((resolve) => setTimeout(resolve, 400));
  expect(space.read('run.jsonl')).toBe(paused);
  await terminal.type('qq');
  expect(await terminal.exited).toBe(0);
  expect(paused).toMatch(/"build gun 3 4"[\s\S]*"tick"[\s\S]*"call"[\s\S]*"tick"/);
  expect(space.runelog('verify run.jsonl')).toMatchObject({ status: 0, stderr: '' });
  expect(space.runelog('replay run.jsonl').stdout).not.toContain('Time passes');
});

it('line mode describes the lanes, and lets time pass on request', () => {
  const input = 'build gun 3 4\nwait\nwait 12\nlook\nmobs\n';
  const { stdout } = workspace().runelog('play lane-defence --seed 1 --plain', input);
  expect(stdout).toMatch(/Next wave in 15 seconds: \d Snowlings[\s\S]*Wave 1 begins/);
  expect(stdout).toMatch(/Column 3: Gun, rank 1.*Prices: upgrade \d+, sell \d+/);
  expect(stdout).toMatch(/Snowling, \d+\/\d+ HP, in column \d+[\s\S]*Takes: \d+% \(bullet\)/);
});

it('the viewer shows the whole field at 80x24, and plays it in real time', async () => {
  const space = workspace();
  space.runelog('run lane-defence --seed 1 --bot hero --steps 400 --log run.jsonl');
  const terminal = openRunelog(space, 'replay run.jsonl --at 300');
  await terminal.sees('Step 300 of 400');
  expect(terminal.screen()).not.toContain('Enlarge');
  await terminal.type(' ', 'playing 1x');
  await terminal.type('++++', 'Step 400 of 400');
});

it("says what a chosen tower is for, and marks the boss's lane ahead", async () => {
  const game = playing(laneDefence, { seed: '1' });
  await game.press('5', 'space');
  await game.tick(3);
  expect(game.screen()).toContain('Slowing: Halves the speed');
  const next = { at: 900, mobs: [{ kind: 'yeti', lane: 2 }] };
  const from = { state: { ...game.state(), next }, n: 0, key: 0 };
  const rows = playing(laneDefence, { from }).screen().split('\n');
  expect(rows.flatMap((row, y) => (row[79] === '!' ? y : []))).toEqual([5]);
});
