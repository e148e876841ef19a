import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { BIN } from './command.ts';
import { placeOf } from './place-of.ts';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', enter: '\r' };

const PATIENCE = { timeout: 20_000, interval: 10 };

/** A program in a pseudo-terminal, with an emulator that shows what a person would see. */
export function openProgram(space, file, words, env = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const child = spawn(file, words, {
    ...size,
    name: 'xterm-256color',
    cwd: space.folder,
    env: { ...space.env, ...env },
  });
  const terminal = {
    child,
    emulator,
    /** Every byte that was written to the terminal. */
    output: '',
    exited: new Promise((resolve) => child.onExit(({ exitCode }) => resolve(exitCode))),
    screen() {
      const { active } = emulator.buffer;
      const row = (index) => active.getLine(active.baseY + index).translateToString(true);
      return Array.from({ length: emulator.rows }, (_, index) => row(index)).join('\n');
    },
    sees: (expected) => vi.waitFor(() => expect(terminal.screen()).toMatch(expected), PATIENCE),
    /** Types, and then waits until the screen shows what is expected. */
    async type(keys, expected) {
      child.write(keys);
      await (expected && terminal.sees(expected));
    },
    /** Clicks where a text is on screen, once it is, and waits for what is expected. */
    async click(text, expected) {
      await terminal.sees(text);
      const { x, y } = placeOf(terminal.screen(), text);
      await terminal.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`, expected);
    },
    resize(cols, rows) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
  };
  child.onData((data) => {
    terminal.output += data;
    emulator.write(data);
  });
  onTestFinished(() => child.kill('SIGKILL'));
  return terminal;
}

export function openRunelog(space, words, env) {
  const list = Array.isArray(words) ? words : words.split(' ').filter(Boolean);
  return openProgram(space, process.execPath, [BIN, ...list], env);
}

/** An interactive bash, with job control, in which `$RUNELOG` is the built command. */
export async function openShell(space) {
  const env = { PS1: 'ready> ', RUNELOG: `${process.execPath} ${BIN}` };
  const terminal = openProgram(space, 'bash', ['--norc', '--noediting', '-i'], env);
  await terminal.sees('ready>');
  return terminal;
}
