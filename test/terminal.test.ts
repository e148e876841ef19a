import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PURSE, WON, workspace } from './support/command.ts';
import { KEYS, openRunelog, openShell } from './support/pty.ts';

const NEW_GAME = 'play designborne --seed 1 --log run.jsonl';

const VI_KEYS = {
  north: 'k',
  northeast: 'u',
  east: 'l',
  southeast: 'n',
  south: 'j',
  southwest: 'b',
  west: 'h',
  northwest: 'y',
};

/** The keys that a person would press for a command; the rarer ones are typed out. */
function keysFor(command) {
  const [verb, value] = command.split(' ');
  const single = { wait: '.', focus: 'f', drink: 'd', retire: 'RY', 'use runes': '$' }[command];
  const isBump = ['move', 'unlock'].includes(verb);
  return single ?? (isBump ? VI_KEYS[value] : `:${command}\r`);
}

describe('in a real terminal', () => {
  it('a newcomer starts, plays, quits, and is offered the run again', async () => {
    const space = workspace();
    const first = openRunelog(space, '');
    await first.sees('Play Designborne');
    await first.type(KEYS.enter, 'No saves yet');
    await first.type(KEYS.enter, 'New game of Designborne');
    await first.type(KEYS.enter, 'You wake in the Abandoned Village');
    await first.type(`${KEYS.right}6`, 'You find a Broadsword here');
    await first.type('g', /Broadsword +110/);
    await first.type('?', 'Designborne: help');
    await first.type('\x1b', /Turn +4/);
    await first.type('qq', 'Saved. Go on with');
    expect(await first.exited).toBe(0);

    const second = openRunelog(space, '');
    await second.sees(/Continue[\s\S]*Designborne: Abandoned Village, turn 4/);
    await second.type(KEYS.enter, /Turn +4[\s\S]*You take a Broadsword/);
    await second.type('\x03');
    await second.exited;
    expect(readdirSync(space.path('home/saves/designborne'))).toHaveLength(1);
    expect(space.runelog('verify home/saves').stdout).toContain('ok (unfinished at step 3');
  });

  it('a whole game is won by keys, and its log is the one that was recorded headless', async () => {
    const space = workspace();
    const script = space.runelog(['log', WON, '--commands']).stdout.trim().split('\n').slice(1);
    const stepOf = (type) =>
      JSON.parse(space.runelog(['log', WON, '--type', type, '--json']).stdout.split('\n').at(-2)).n;
    const bossFalls = stepOf('gateRose');
    const bossRoom =
      script.findLastIndex((command, index) => index < bossFalls && command.startsWith('enter')) +
      1;
    const keys = (from, to) => script.slice(from, to).map(keysFor).join('');
    const terminal = openRunelog(space, NEW_GAME);
    await terminal.sees(/Turn +1/);
    await terminal.type(keys(0, bossRoom), 'no way out');
    await terminal.type(`Y${keys(bossRoom, bossFalls)}`, 'FOREST WATCHER FELLED');
    await terminal.type(KEYS.enter + keys(bossFalls), /Ancient Woods[\s\S]*VICTORY/);
    await terminal.type('\r\rq', 'Recorded.');
    const fingerprint = (log) =>
      JSON.parse(space.runelog(['verify', log, '--json']).stdout).logs[0].fingerprint;
    expect(fingerprint('run.jsonl')).toBe(fingerprint(WON));
  });

  it('a step that was shown survives a kill, which frees the lock at once', async () => {
    const space = workspace();
    const terminal = openRunelog(space, NEW_GAME);
    await terminal.sees(/Turn +1/);
    await terminal.type('..', /Turn +3/);
    expect(space.runelog('play --log run.jsonl')).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('another process'),
    });
    expect(space.runelog('state run.jsonl turn').stdout).toBe('3\n');
    terminal.child.kill('SIGKILL');
    await terminal.exited;
    expect(space.runelog('play --log run.jsonl', 'wait\n').stdout).toContain('Turn 4');
  });

  it('a resize redraws', async () => {
    const terminal = openRunelog(workspace(), NEW_GAME);
    await terminal.sees(/Turn +1/);
    terminal.resize(30, 10);
    await terminal.sees('Enlarge this window');
    terminal.resize(100, 40);
    await terminal.sees(/Turn +1(.*\n){35} \? help/);
  });

  it('colour is used, unless NO_COLOR is set; --ascii emits only ASCII', async () => {
    const colours = /\[(3\d|4\d|9\d)(;\d+)*m/;
    const coloured = openRunelog(workspace(), '');
    await coloured.sees('Exit');
    expect(coloured.output).toMatch(colours);
    const bare = openRunelog(workspace(), '--ascii', { NO_COLOR: '1' });
    await bare.sees('Exit');
    await bare.type('\r\r\ri', 'You carry nothing');
    expect(bare.output).not.toMatch(colours);
    expect(Buffer.byteLength(bare.output)).toBe(bare.output.length);
  });

  it('line mode moves no cursor, and asks a person before the Void', async () => {
    const space = workspace();
    const state = JSON.parse(space.runelog(['state', WON, '--at', '0']).stdout);
    space.write('edge.json', JSON.stringify({ ...state, player: { ...state.player, x: 1, y: 2 } }));
    const terminal = openRunelog(space, 'play --plain --state edge.json --log run.jsonl');
    await terminal.sees('The Void (deadly): north, west, northwest.');
    await terminal.type('move west\r', 'Step in? Type yes or no.');
    await terminal.type('no\r', 'You think better of it.');
    expect(space.read('run.jsonl')).not.toContain('move west');
    expect(terminal.output).not.toContain('\x1b');
  });
});

describe('the terminal is given back', () => {
  async function expectRestored(terminal) {
    await terminal.sees(/ready> *\n*$/);
    await terminal.type(
      'stty -a | grep -o -- " -*icanon\\| -*echo " | xargs; echo $((6 * 7))\r',
      /^42$/m,
    );
    expect(terminal.screen()).toMatch(/^icanon echo$/m);
    expect(terminal.emulator.buffer.active.type).toBe('normal');
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('none');
    expect(terminal.emulator.modes.wraparoundMode).toBe(true);
    expect(terminal.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
      terminal.output.lastIndexOf('\x1b[?25l'),
    );
  }

  async function playInShell(space, words = NEW_GAME) {
    const terminal = await openShell(space);
    await terminal.type(`bash -c 'echo $$ > pid; exec $RUNELOG ${words}'\r`, '? help');
    return terminal;
  }

  it.each(['qq', '\x03'])('after quitting with %j', async (keys) => {
    const terminal = await playInShell(workspace());
    await terminal.type(keys);
    await expectRestored(terminal);
  });

  it.each(['SIGTERM', 'SIGINT', 'SIGHUP'])('after %s', async (signal) => {
    const space = workspace();
    const terminal = await playInShell(space);
    process.kill(Number(space.read('pid')), signal);
    await expectRestored(terminal);
  });

  it('after an exception', async () => {
    const space = workspace();
    space.write(
      'broken.mjs',
      `
      import purse from ${JSON.stringify(PURSE)};
      const caption = (state) => (state.flips > 0 ? state.missing.label : 'flip');
      const intent = () => ({ kind: 'command', command: ['flip'] });
      export default { ...purse, controls: { actions: { flip: { keys: ['f'], label: '', caption, intent } } } };
    `,
    );
    const terminal = await playInShell(space, 'play --rules broken.mjs --log run.jsonl');
    await terminal.type('f', 'a bug stopped the command');
    await expectRestored(terminal);
    expect(space.read('run.jsonl')).toContain('"cmd":"flip"');
  });

  it('on Ctrl-Z, with the lock kept, and taken again on fg', async () => {
    const space = workspace();
    const terminal = await playInShell(space);
    await terminal.type('\x1a', 'Stopped');
    await expectRestored(terminal);
    expect(space.runelog('play --log run.jsonl').status).toBe(3);
    await terminal.type('fg\r', /Turn +1/);
    await terminal.type('.', /Turn +2/);
  });
});
