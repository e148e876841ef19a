import { fileURLToPath } from 'node:url';
import { times } from '@runelog/core/testing';
import { describe, expect, it, vi } from 'vitest';
import { KittyDecoder } from '../packages/player/src/terminal/kitty.ts';
import buttons from './support/buttons.js';
import { workspace } from './support/command.ts';
import { openRunelog, openShell } from './support/pty.ts';
import { playing } from './support/screens.ts';

const BUTTONS = fileURLToPath(new URL('./support/buttons.js', import.meta.url));
const PLAY = `play --rules ${BUTTONS} --option depth=9999 --log run.jsonl`;

/** A number is so many ticks, `+key` goes down, `-key` goes up, and a bare key is only typed. */
async function ticksOf(...script) {
  const game = playing(buttons, { options: { depth: '9999' } });
  for (const step of script) {
    if (typeof step === 'number') {
      await game.tick(step);
    } else if (step.startsWith('-')) {
      game.app.release(step.slice(1));
    } else {
      await game.app.press(step.replace(/^\+/, ''), step.startsWith('+'));
    }
  }
  return game.commands().map((command) => command.slice('tick '.length));
}

describe('keys that report their release', () => {
  it('are held from press to release, and the first press starts the clock', async () => {
    expect(await ticksOf(5, '+right', 2, '+space', '+right', 1, '-right', 1, '-space', 1)).toEqual([
      'right',
      'right',
      'right jump',
      'jump',
      '',
    ]);
  });

  it('count however short the press, or the gap between two', async () => {
    const script = ['+space', '-space', 2, '+space', 1, '-space', '+space', 3];
    expect(await ticksOf(...script)).toEqual(['jump', '', 'jump', '', 'jump', 'jump']);
  });

  it('give way to the newer direction, and take over again when it is let go', async () => {
    expect(await ticksOf('+right', 1, '+a', 1, '-a', 1)).toEqual(['right', 'left', 'right']);
  });

  it('are all let go by a menu, which stops the clock until the next press', async () => {
    const script = ['+right', 1, 'escape', 9, 'escape', 9, '+space', 1];
    expect(await ticksOf(...script)).toEqual(['right', 'jump']);
  });
});

describe('keys that report no release', () => {
  it('hold a direction until the opposite or the stop key, which then is a button', async () => {
    const script = ['right', 2, 'A', 2, 'down', 1, 'down', 2];
    expect(await ticksOf(...script)).toEqual(['right', 'right', 'left', 'left', '', 'down', '']);
  });

  it('hold a jump for its full length, and take a repeating key for one long press', async () => {
    expect(await ticksOf('space', 7)).toEqual([...times(6, 'jump'), '']);
    expect(await ticksOf('space', 1, 'space', 1, 'space', 7)).toEqual([...times(8, 'jump'), '']);
    expect(await ticksOf('space', 4, 'space', 2)).toEqual([...times(4, 'jump'), '', 'jump']);
  });

  it('let go of a direction when the stage changes', async () => {
    expect(await ticksOf('right', 52)).toEqual([...times(50, 'right'), '', '']);
  });
});

describe("the kitty protocol's sequences", () => {
  const up = (key) => ({ kind: 'release', key });

  it.each([
    ['[97;1;97u [97;1:2;97u [97;1:3u', ['a', 'a', up('a')]],
    ['[1;129C [1;129:3C', ['right', up('right')]],
    ['[100;;100u [57441;2u [100:68;2:3u', ['d', up('d'), up('D')]],
    ['[47:63;2;63u [9;2u [27u [32;;32u [13u', ['?', 'shift+tab', 'escape', 'space', 'enter']],
    ['[99;5u [1089::99;5u', ['ctrl+c', 'ctrl+c']],
    ['[57417u [57414u [15;1:1~ [99999999u', ['left', 'enter', 'f5']],
    ['[?31u [O [I', [{ kind: 'flags', flags: 31 }, { kind: 'blur' }]],
  ])('%s, whole or in pieces', (sequences, expected) => {
    const text = sequences.replace(/(^| )\[/g, '\x1b[');
    for (const chunks of [[text], text.split(/(?<=[\d;:[])/)]) {
      const inputs = [];
      const decoder = new KittyDecoder((input) => inputs.push(input), expect.unreachable);
      for (const chunk of chunks) {
        decoder.take(chunk);
      }
      expect(inputs).toEqual(expected);
    }
  });
});

/** Makes the emulator keep the protocol's stack of flags, and answer for it. */
function withKitty({ emulator, child }) {
  const stack = [];
  const on = (prefix, act) =>
    emulator.parser.registerCsiHandler({ prefix, final: 'u' }, ([flags]) => act(flags) || true);
  on('>', (flags) => stack.push(flags));
  on('<', () => stack.pop());
  on('?', () => child.write(`\x1b[?${stack.at(-1) ?? 0}u`));
  return (expected) => vi.waitFor(() => expect(stack).toEqual(expected), { timeout: 20_000 });
}

describe('in a terminal', () => {
  const logShows = (space, pattern) =>
    vi.waitFor(() => expect(space.read('run.jsonl')).toMatch(pattern), { timeout: 20_000 });

  it('a release ends a direction, and losing the focus pauses', async () => {
    const space = workspace();
    const terminal = openRunelog(space, PLAY);
    const hasFlags = withKitty(terminal);
    await hasFlags([31]);
    await terminal.type('\x1b[C');
    await logShows(space, /"tick right"/);
    await terminal.type('\x1b[1;1:3C');
    await logShows(space, /"tick right".*\n.*"tick"/);
    await terminal.type('\x1b[O', /Time stands still/);
    await terminal.type('\x1b[27u', /Settings/);
    await hasFlags([]);
  });

  it('that does not answer is never switched over, and a direction stays held', async () => {
    const space = workspace();
    const terminal = openRunelog(space, PLAY);
    await terminal.sees(/Time stands still/);
    await terminal.type('d');
    await logShows(space, /("tick right".*\n.*){5}/);
    expect(terminal.output).not.toContain('\x1b[>');
  });

  it('the protocol is off after Ctrl-Z, on after fg, and off after Ctrl-C or a signal', async () => {
    const space = workspace();
    const terminal = await openShell(space);
    const hasFlags = withKitty(terminal);
    const start = (log) => [
      `bash -c 'echo $$ > pid; exec $RUNELOG ${PLAY.replace('run.', `${log}.`)}'\r`,
      [31],
    ];
    const steps = [start(1), ['\x1b[122;5u', []], ['fg\r', [31]], ['\x1b[99;5u', []], start(2)];
    for (const [keys, flags] of steps) {
      await terminal.type(keys, flags.length === 0 ? /ready> $/m : undefined);
      await hasFlags(flags);
    }
    process.kill(Number(space.read('pid')), 'SIGTERM');
    await hasFlags([]);
    expect(terminal.emulator.modes.sendFocusMode).toBe(false);
  });

  it('line mode holds buttons for so many ticks', () => {
    const space = workspace();
    const { stdout } = space.runelog(PLAY, 'hold jump right 2\nhold up\ntick left\n');
    expect(stdout).toContain('"up" is not one of left, right, down, jump');
    expect(space.read('run.jsonl').match(/tick[^"]*/g)).toEqual([
      'tick right jump',
      'tick right jump',
      'tick left',
    ]);
  });
});
