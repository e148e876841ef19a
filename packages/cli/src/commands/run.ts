import {
  botCommands,
  type Command,
  counted,
  createBot,
  type Faulted,
  formatCommand,
  type Game,
  type OpenRun,
  parseScript,
  type Recording,
  type Refused,
  UsageError,
} from '@runelog/core';
import { createBatchedRun, inputName, readInput } from '@runelog/store';
import { Catalogue } from '../catalogue.ts';
import { EXIT, raiseExitCode } from '../exit.ts';
import { type StartOptions, setupOf } from '../new-run.ts';
import type { CommonOptions } from '../options.ts';
import { notice, print, printJson, progress } from '../output.ts';

interface RunOptions extends CommonOptions, StartOptions {
  readonly log: string;
  readonly script?: string;
  readonly bot?: string;
  readonly steps?: number;
}

interface Order {
  readonly command: Command;
  /** Of a script. */
  readonly line?: number;
}

interface Tally {
  refused: number;
  faults: number;
}

const MOST_NOTICES = 10;

/** Reads the script or finds the bot, so that a mistake in either stops before a log is made. */
async function ordersOf(
  game: Game,
  seed: string,
  { script, bot, state, steps }: RunOptions,
): Promise<(recording: Recording) => Iterable<Order>> {
  if (script !== undefined) {
    if (script === '-' && state === '-') {
      throw new UsageError('Only one of --script and --state can be standard input.');
    }
    const lines = parseScript(game.commands, await readInput(script), inputName(script));
    return () => lines;
  }
  if (bot === undefined) {
    throw new UsageError('Say who plays, with --script FILE or --bot NAME.');
  }
  const strategy = createBot(game, bot.toLowerCase(), seed);
  return function* (recording) {
    for (const command of botCommands(recording, strategy, steps)) {
      yield { command };
    }
  };
}

function setbackInWords({ command, line }: Order, result: Refused | Faulted, step: number): string {
  const what =
    result.kind === 'refused' ? `was refused: ${result.reason}` : `hit a fault: ${result.message}`;
  return `${line ? `Line ${line}` : `After step ${step}`}: "${formatCommand(command)}" ${what}`;
}

function playAll(opened: OpenRun, orders: Iterable<Order>, lastStep = Infinity): Tally {
  const { recording } = opened;
  const tally = { refused: 0, faults: 0 };
  const showProgress = progress();
  for (const order of orders) {
    if (recording.n >= lastStep) {
      break;
    }
    const result = recording.play(order.command);
    showProgress(() => `step ${recording.n}`);
    if (result.kind !== 'accepted') {
      const kind = result.kind === 'refused' ? 'refused' : 'faults';
      tally[kind] += 1;
      if (tally[kind] <= MOST_NOTICES) {
        opened.flush();
        notice(setbackInWords(order, result, recording.n));
      }
    }
  }
  return tally;
}

export async function run(id: string, options: RunOptions): Promise<void> {
  const game = await (await Catalogue.load(options)).named(id);
  const setup = await setupOf(game, options);
  const orders = await ordersOf(game, setup.seed, options);
  const opened = await createBatchedRun(options.log, game, setup);
  const { recording, close } = opened;
  if (options.seed === undefined) {
    notice(`No --seed was given, so the seed is ${setup.seed}.`);
  }
  let tally: Tally;
  try {
    tally = playAll(opened, orders(recording), options.steps);
  } finally {
    close();
  }

  const { log } = options;
  const { seed } = setup;
  const outcome = game.outcome(recording.state);
  raiseExitCode(tally.faults > 0 ? EXIT.finding : EXIT.ok);
  if (options.json) {
    const stats = game.stats?.(recording.state);
    return printJson({ log, game: game.id, seed, outcome, steps: recording.n, ...tally, stats });
  }
  const facts = [
    `${outcome === 'playing' ? 'unfinished' : outcome} after ${counted(recording.n, 'step')}`,
    ...(tally.refused > 0 ? [`${tally.refused} refused`] : []),
    ...(tally.faults > 0 ? [counted(tally.faults, 'fault')] : []),
  ];
  return print([`${log}: ${game.id}, seed ${seed}, ${facts.join(', ')}`]);
}
