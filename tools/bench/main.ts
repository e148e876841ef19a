// Times each command, and the screens, on a short log and on a long one. See docs/performance.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { botCommands, createBot, formatCommand, Simulation } from '@runelog/core';
import { table } from '@runelog/inspector';
import { designborne } from '@runelog/rules';
import { firstFrameTimes, median, processCost } from './measure.ts';

const LENGTHS = [2000, 200_000] as const;
const SAVE_COUNTS = [20, 1000] as const;
const GAMES = 300;
const SEED = 'bench';
const BIN = 'dist/runelog.js';
const folder = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.env.RUNELOG_HOME = join(folder, 'home');
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** The hero's way to the traveller, where one can wait in safety on the busiest map. */
function wayToTraveller(): string[] {
  const simulation = new Simulation(designborne, { seed: SEED });
  const way: string[] = [];
  simulation.start();
  for (const command of botCommands(simulation, createBot(designborne, 'hero', SEED))) {
    if (command[0] === 'buy') {
      return way;
    }
    simulation.play(command);
    way.push(formatCommand(command));
  }
  throw new Error('The hero did not reach the traveller');
}

const logOf = (steps: number): string => join(folder, `${steps}-0.jsonl`);
const scriptOf = (steps: number): string => join(folder, `${steps}.txt`);
const scratch = (name: string, steps: number, round: number): string =>
  join(folder, `${name}${steps}-${round}.jsonl`);

const COMMANDS: Record<string, (steps: number, round: number) => (string | number)[]> = {
  run: (steps, round) => [
    'run',
    'designborne',
    '--seed',
    SEED,
    '--script',
    scriptOf(steps),
    '--log',
    scratch('', steps, round),
  ],
  'play (resume and quit)': (steps) => ['play', '--log', logOf(steps)],
  'state --at': (steps) => ['state', logOf(steps), '--at', steps * 0.7],
  'cut (50 steps)': (steps, round) => [
    'cut',
    logOf(steps),
    '--from',
    steps * 0.7,
    '--to',
    steps * 0.7 + 50,
    '--out',
    scratch('cut', steps, round),
  ],
  'why (a recent change)': (steps) => ['why', logOf(steps), 'weather'],
  'why (no recent change)': (steps) => ['why', logOf(steps), 'player.hp'],
  verify: (steps) => ['verify', logOf(steps)],
  'find (no match)': (steps) => ['find', logOf(steps), '--where', 'state.player.runes < 0'],
  stats: (steps) => ['stats', logOf(steps)],
  'diff (equal logs)': (steps) => ['diff', logOf(steps), logOf(steps)],
};

function row(name: string, [short = 0, long = 0]: number[], more: string[] = []): string[] {
  return [name, short.toFixed(1), long.toFixed(1), (long / short).toFixed(2), ...more];
}

const way = wayToTraveller();
for (const steps of LENGTHS) {
  writeFileSync(scriptOf(steps), [...way, ...Array(steps - way.length).fill('wait')].join('\n'));
}

const bareNode = processCost(() => ['--eval', '']).ms;
const version = processCost(() => [BIN, '--version']).ms;
const commandRows = Object.entries(COMMANDS).map(([name, wordsOf]) => {
  const costs = LENGTHS.map((steps) =>
    processCost((round) => [BIN, ...wordsOf(steps, round).map(String)]),
  );
  return row(
    `${name}, ms`,
    costs.map(({ ms }) => ms),
    costs.map(({ peakMegabytes }) => peakMegabytes.toFixed(0)),
  );
});

const screens = LENGTHS.map((steps) => {
  const words = ['--import', 'tsx', 'tools/bench/screens.ts', logOf(steps), `${steps}`];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
});
const SCREEN_FIGURES = {
  seek: 'viewer: go to a random step, ms',
  stepBack: 'viewer: one step back, ms',
  megabytes: 'viewer: peak memory, MB',
  turn: 'play: key to frame, ms',
};
const screenRows = Object.entries(SCREEN_FIGURES).map(([figure, name]) =>
  row(
    name,
    screens.map((screen) => screen[figure]),
  ),
);
const saveLists = SAVE_COUNTS.map((count) => {
  const words = ['--import', 'tsx', 'tools/bench/saves.ts', logOf(LENGTHS[0]), `${count}`];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
});
const saveRows = Object.keys(saveLists[0]).map((name) =>
  row(
    `${name}, ms`,
    saveLists.map((list) => list[name]),
  ),
);
const sizes = row(
  'log size, MB',
  LENGTHS.map((steps) => statSync(logOf(steps)).size / 1e6),
);

const [oneThread = 0, allThreads = 0] = [1, availableParallelism()].map(
  (jobs) =>
    processCost(() => [BIN, 'simulate', 'designborne', '--games', `${GAMES}`, '--jobs', `${jobs}`])
      .ms,
);
const firstFrame = median(await firstFrameTimes(BIN, folder));

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
console.log(
  `Bare Node starts in ${bareNode.toFixed(0)} ms; --version takes ${(version / bareNode).toFixed(2)} times that,`,
);
console.log(`and the first frame of a new game ${(firstFrame / bareNode).toFixed(2)} times.`);
console.log(
  `simulate plays ${((GAMES * 1000) / oneThread).toFixed(1)} hero games a second on one thread, and ${(oneThread / allThreads).toFixed(2)} times that on all.\n`,
);
const head = ['', ...LENGTHS.map((steps) => `${steps} steps`), 'Ratio', 'MB, short', 'MB, long'];
console.log(table(head, [sizes, ...screenRows, ...commandRows]).join('\n'));
console.log(
  ['', ...table(['', ...SAVE_COUNTS.map((count) => `${count} saves`), 'Ratio'], saveRows)].join(
    '\n',
  ),
);
for (const part of ['games', 'lane-defence', 'meow-knight', 'browser']) {
  const words = ['--expose-gc', '--import', 'tsx', `tools/bench/${part}.ts`];
  console.log(`\n${execFileSync(process.execPath, words)}`);
}
