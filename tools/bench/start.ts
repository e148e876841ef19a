// How soon the command answers, against bare Node; and how `simulate` gains from threads.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { median, repeated } from './measure.ts';
import { BIN, runNode, scratch } from './processes.ts';
import { atLeast, atMost, printTable } from './report.ts';
import { GAMES } from './subjects.ts';

const ROUNDS = 41;
const SIMULATION_ROUNDS = 3;
const SIMULATED_GAMES = 300;
const HOME = join(scratch, 'newcomer');

interface Start {
  readonly words: readonly string[];
  /** What the terminal has been sent once the start is over. */
  readonly sign: RegExp;
  readonly target: number;
}

/** The mouse is asked for just before the first frame, which is one write. */
const FRAME = /\[\?100\dh.{200}/s;
const BARE: Start = { words: ['--eval', 'process.stdout.write("1")'], sign: /1/, target: 1 };
const STARTS: readonly Start[] = [
  { words: [BIN, '--version'], sign: /\d\.\d/, target: 1.5 },
  ...GAMES.map(({ id }) => ({ words: [BIN, 'play', id, '--seed', '1'], sign: FRAME, target: 2.5 })),
  { words: [BIN], sign: FRAME, target: 2.5 },
];

async function msToStart({ words, sign }: Start): Promise<number> {
  rmSync(HOME, { recursive: true, force: true });
  const env = { ...process.env, RUNELOG_HOME: HOME, TERM: 'xterm-256color' };
  const start = performance.now();
  const child = spawn(process.execPath, [...words], { cols: 80, rows: 24, env });
  let sent = '';
  let ms: number | undefined;
  child.onData((data) => {
    sent += data;
    if (ms === undefined && sign.test(sent)) {
      ms = performance.now() - start;
      child.kill();
    }
  });
  await new Promise((resolve) => child.onExit(resolve));
  if (ms === undefined) {
    throw new Error(`${words.join(' ')} did not start: ${sent}`);
  }
  return ms;
}

// In turn, so that a busy moment of the machine falls on all alike.
const times = new Map<Start, number[]>([BARE, ...STARTS].map((start) => [start, []]));
await repeated(ROUNDS, async () => {
  for (const [start, ms] of times) {
    ms.push(await msToStart(start));
  }
});
const msOf = (start: Start): number => median(times.get(start) ?? []);
printTable(
  `To the first output or frame in a terminal. Bare Node takes ${msOf(BARE).toFixed(0)} ms.`,
  ['', 'ms', 'Times bare', 'Target'],
  STARTS.map((start) => {
    const ratio = msOf(start) / msOf(BARE);
    const name = ['runelog', ...start.words.slice(1, 3)].join(' ');
    return [name, msOf(start), ratio, atMost(start.target, ratio)];
  }),
);

function gamesPerSecond(words: readonly string[], jobs: number): number {
  const { ms } = runNode([BIN, 'simulate', ...words, '--games', SIMULATED_GAMES, '--jobs', jobs]);
  return (SIMULATED_GAMES * 1000) / ms;
}

function simulating(words: readonly string[]): (string | number)[] {
  const rounds = Array.from({ length: SIMULATION_ROUNDS }, () => ({
    one: gamesPerSecond(words, 1),
    two: gamesPerSecond(words, 2),
  }));
  const onOne = median(rounds.map(({ one }) => one));
  const onTwo = median(rounds.map(({ two }) => two));
  return [`${words[0]}`, onOne, onTwo, onTwo / onOne, atLeast(1.7, onTwo / onOne)];
}

printTable(
  'simulate, in games a second',
  ['', 'One thread', 'Two', 'Ratio', 'Target'],
  [['arena', '--rules', 'tools/bench/arena.js', '--option', 'turns=10000'], ['designborne']].map(
    simulating,
  ),
);
