// Runelog against other libraries, on the same rules. Alone: npx tsx tools/bench/peers.ts [NAME...]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { botCommands, type Command, copyState, createBot, type Game } from '@runelog/core';
import { table } from '@runelog/inspector';
import { designborne } from '@runelog/rules';
import { createRun } from '@runelog/store';
import { build } from 'rolldown';
import arena from './arena.js';
import { median } from './measure.ts';
import manifest from './peers/package.json' with { type: 'json' };

const STEPS = 20_000;
const ROUNDS = 5;
const PEERS = 'tools/bench/peers';
const BUILT = join(PEERS, 'node_modules/.cache');

/** The faster of these two is what all are measured against. */
const BASELINES = ['boardgame.io, new states', 'boardgame.io, drafts'];

/** Each with its target on the arena. */
const CONTESTANTS: readonly (readonly [name: string, target?: number])[] = [
  ...BASELINES.map((name) => [name] as const),
  ['boardgame.io, client'],
  ['Redux Toolkit'],
  ['Emmett'],
  ['Runelog, frozen states'],
  ['Runelog, each step written at once'],
  ['Runelog, recording', 4],
  ['Runelog, folding', 5],
  ['Runelog, verifying', 4],
  ['Runelog, simulating', 15],
];

const folder = mkdtempSync(join(tmpdir(), 'runelog-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Writes runs of a bot, as many as make up the steps. Returns the path of their description. */
async function workload(game: Game, bot: string): Promise<string> {
  const runs = [];
  for (let left = STEPS; left > 0; ) {
    const seed: string = `bench-${runs.length}`;
    const log = join(folder, `${game.id}-${seed}.jsonl`);
    const { recording, close } = await createRun(log, game, { seed });
    const start = copyState(recording.state);
    const commands: Command[] = [];
    for (const command of botCommands(recording, createBot(game, bot, seed), left)) {
      commands.push(...(recording.play(command).kind === 'accepted' ? [command] : []));
    }
    close();
    runs.push({ seed, log, start, commands, end: recording.state });
    left -= commands.length;
  }
  const path = join(folder, `${game.id}.json`);
  writeFileSync(path, JSON.stringify({ id: game.id, runs }));
  return path;
}

function rateOf(name: string, path: string): number {
  const env = { ...process.env, NODE_ENV: 'production' };
  const words = [join(BUILT, 'contestant.js'), name, path];
  return Number(execFileSync(process.execPath, words, { env, encoding: 'utf8' }));
}

/** The contestants take turns, so that a slow spell of the machine falls on all alike. */
function medianRates(names: readonly string[], path: string): Map<string, number> {
  const rounds = Array.from({ length: ROUNDS }, () => names.map((name) => rateOf(name, path)));
  return new Map(
    names.map((name, index) => [name, median(rounds.map((rates) => rates[index] ?? 0))]),
  );
}

if (!existsSync(join(PEERS, 'node_modules'))) {
  execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: PEERS, stdio: 'ignore' });
}
await build({
  input: join(PEERS, 'contestant.js'),
  platform: 'node',
  resolve: { mainFields: ['module', 'main'] },
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}`)),
  output: { dir: BUILT, cleanDir: true },
});
const wanted = process.argv.slice(2);
const entrants = CONTESTANTS.filter(
  ([name]) => wanted.length === 0 || wanted.some((part) => name.includes(part)),
);
const paths = [await workload(arena, 'random'), await workload(designborne, 'hero')];
const results = paths.map((path) =>
  medianRates(
    entrants.map(([name]) => name),
    path,
  ),
);

function cellsOf(name: string, rates: Map<string, number>): string[] {
  const baseline = Math.max(...BASELINES.map((each) => rates.get(each) ?? 0));
  const rate = rates.get(name) ?? 0;
  return [rate.toFixed(0), (rate / baseline).toFixed(2)];
}

const rows = entrants.map(([name, target = '']) => {
  const [onArena = [], onDesignborne = []] = results.map((rates) => cellsOf(name, rates));
  return [name, ...onArena, `${target}`, ...onDesignborne];
});
console.log(
  Object.entries(manifest.dependencies)
    .map((entry) => entry.join(' '))
    .join(', '),
);
console.log(`Steps a second over ${STEPS} steps. All reached the same worlds.`);
console.log(table(['', 'Arena', 'Ratio', 'Target', 'Designborne', 'Ratio'], rows).join('\n'));
