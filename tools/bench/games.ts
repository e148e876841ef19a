// What a step costs in each game, on runs of its first bot. Alone: npx tsx tools/bench/games.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  botCommands,
  type Command,
  checkOptions,
  createBot,
  formatCommand,
  type Game,
  type JsonObject,
  Simulation,
  type WorldMode,
} from '@runelog/core';
import { table } from '@runelog/inspector';
import { type Host, Lobby } from '@runelog/player';
import { app, fileHost, keyToFrame } from './bench-screen.ts';
import { median, milliseconds } from './measure.ts';

const CASES: readonly (readonly [game: string, options: JsonObject])[] = [
  ['designborne', {}],
  ['final-reality', { mode: 'gauntlet' }],
  ['wayfarer', { size: 'small' }],
  ['wayfarer', { size: 'large' }],
  ['lane-defence', { level: 'lava' }],
  ['meow-knight', { start: 'hall' }],
];
const SEEDS = ['bench-1', 'bench-2', 'bench-3', 'bench-4'];
const MOST_STEPS = 1500;
const ROUNDS = 3;

interface Run {
  readonly seed: string;
  readonly options: JsonObject;
  readonly commands: readonly Command[];
}

function begun(game: Game, { seed, options }: Omit<Run, 'commands'>, mode: WorldMode): Simulation {
  const simulation = new Simulation(game, { seed, mode });
  simulation.start(checkOptions(game, options));
  return simulation;
}

function botRun(game: Game, seed: string, options: JsonObject): Run {
  const simulation = begun(game, { seed, options }, 'private');
  const bot = createBot(game, Object.keys(game.bots ?? {})[0] ?? 'random', seed);
  const commands: Command[] = [];
  for (const command of botCommands(simulation, bot, MOST_STEPS)) {
    simulation.play(command);
    commands.push(command);
  }
  return { seed, options, commands };
}

/** The mean over all the runs' steps, with neither the bot's thinking nor the world's creation. */
function microsecondsPerStep(game: Game, runs: readonly Run[], mode: WorldMode): number {
  const steps = runs.reduce((total, { commands }) => total + commands.length, 0);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const simulations = runs.map((run) => begun(game, run, mode));
    const start = performance.now();
    for (const [index, { commands }] of runs.entries()) {
      for (const command of commands) {
        simulations[index]?.play(command);
      }
    }
    return performance.now() - start;
  });
  return (median(rounds) * 1000) / steps;
}

/** Types each command into a saved game, and times the Enter that plays it. */
async function onScreen(host: Host, game: Game, { commands, ...setup }: Run): Promise<string[]> {
  const run = await host.newRun(game, setup);
  const creationBytes = run.log.source.size;
  new Lobby(app, host).play(run);
  const playScreen = app.top;
  const times: number[] = [];
  for (const command of commands) {
    for (const key of `:${formatCommand(command)}`) {
      await app.press(key);
    }
    times.push(await milliseconds(() => keyToFrame('enter')));
    while (app.top !== playScreen) {
      // Yes to a question, and Esc to a banner.
      await app.press('Y');
      await (app.top !== playScreen && app.press('escape'));
    }
  }
  const bytesPerStep = (run.log.source.size - creationBytes) / run.recording.n;
  const slow = times.toSorted((left, right) => left - right)[Math.floor(times.length * 0.99)] ?? 0;
  app.closeAll();
  return [median(times).toFixed(1), slow.toFixed(1), `${creationBytes}`, bytesPerStep.toFixed(0)];
}

const home = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.env.RUNELOG_HOME = home;
const host = await fileHost();
host.settings.set('animation', 'off');
const rows: string[][] = [];
for (const [id, options] of CASES) {
  const game = host.games.find((each) => each.id === id) as Game;
  const runs = SEEDS.map((seed) => botRun(game, seed, options));
  rows.push([
    [id, ...Object.values(options)].join(' '),
    microsecondsPerStep(game, runs, 'private').toFixed(0),
    microsecondsPerStep(game, runs, 'frozen').toFixed(0),
    ...(await onScreen(host, game, runs[0] as Run)),
  ]);
}
rmSync(home, { recursive: true });
const head = ['', 'µs, headless', 'µs, frozen', 'ms to frame', '99th', 'B, step 0', 'B a step'];
console.log(table(head, rows).join('\n'));
