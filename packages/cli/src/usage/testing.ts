import { type Command, Option } from 'commander';
import { positiveNumber, threadCount } from '../options.ts';
import { addCommand, json, option } from './parts.ts';

function jobs(): Option {
  return new Option('--jobs <threads>', 'how many threads (default: one a core)').argParser(
    threadCount,
  );
}

function queue(): Option {
  return new Option(
    '--queue <url>',
    'hand the work to "runelog worker" processes through Redis',
  ).conflicts('jobs');
}

export function addTesting(program: Command): void {
  addCommand(
    program,
    'fuzz <game>',
    'Search for broken laws, and write each find as a shrunk log',
    'fuzz designborne',
    'fuzz designborne --corpus replays/ --runs 100000',
  )
    .option('--runs <count>', 'how many short runs (default: 24000)', positiveNumber)
    .option('--seed <seed>', 'another one explores elsewhere', '1')
    .option('--corpus <folder>', "start from states in these logs, not in the bots' games")
    .option('--out <folder>', 'where finds are written', 'finds')
    .addOption(option())
    .addOption(jobs())
    .addOption(queue())
    .addOption(json())
    .action(async (game, options) => (await import('../commands/fuzz.ts')).fuzz(game, options));

  addCommand(
    program,
    'simulate <game>',
    'Play many bot games with no logs, and sum them up',
    'simulate designborne --games 1000',
    'simulate designborne --games 1000 --against harder.js',
  )
    .requiredOption('--games <count>', 'how many', positiveNumber)
    .option('--bot <name>', "who plays (default: the game's first own bot)")
    .option('--seed <seed>', 'game 7 gets the seed SEED-7', '1')
    .option('--steps <count>', 'a longer game is unfinished (default: 100000)', positiveNumber)
    .option('--against <file>', 'also play each seed under these rules, and compare')
    .addOption(option())
    .addOption(jobs())
    .addOption(queue())
    .addOption(json())
    .addOption(new Option('--csv', 'print one row a game').conflicts('json'))
    .option('--ascii', 'draw the histograms with ASCII alone')
    .action(async (game, options) =>
      (await import('../commands/simulate.ts')).simulate(game, options),
    );

  addCommand(
    program,
    'worker',
    'Take batches of fuzzing and simulation from a queue',
    'worker --queue redis://localhost:6379',
  )
    .requiredOption('--queue <url>', 'the Redis server')
    .option('--against <file>', 'a second module of rules, for simulate --against')
    .addOption(jobs())
    .action(async (options) => (await import('../commands/worker.ts')).worker(options));
}
