import { createBot, type Game, type JsonObject } from '@runelog/core';
import { inThisThread, type Runner } from '../batches/batch.ts';
import { inOrder } from '../batches/in-order.ts';
import type { GameResult, GamesBatch, GamesBatchResult } from './play.ts';
import { type PairedDifference, PairSummariser, Summariser, type Summary } from './summary.ts';

/** Long enough to hide the cost of handing a batch over, and short enough for smooth progress. */
const BATCH_MS = 150;
const LARGEST_BATCH = 2000;

export interface SimulateOptions {
  readonly games: number;
  /** The default is the game's first own bot, or `random`. */
  readonly bot?: string;
  /** Game number `i`, from 1, has the seed `${seed}-${i}`. Default `1`. */
  readonly seed?: string;
  /** A game that is still on after this many steps is unfinished. Default 100,000. */
  readonly steps?: number;
  /** The game's own options. */
  readonly options?: JsonObject;
  /** Other rules to play the same seeds under. */
  readonly against?: Game;
  readonly runner?: Runner;
  /** Stops early, with what is done so far. */
  readonly signal?: AbortSignal;
  /** Gets the games in order, a few at a time, and the same games under the other rules. */
  onGames?(games: readonly GameResult[], against?: readonly GameResult[]): unknown;
}

export interface SimulationReport extends Summary {
  readonly game: string;
  readonly bot: string;
  readonly seed: string;
  readonly against?: Summary;
  readonly difference?: PairedDifference;
}

/** Plays many games with a bot and no logs. The report does not depend on the runner. */
export async function simulate(game: Game, options: SimulateOptions): Promise<SimulationReport> {
  const { games, seed = '1', against, runner = inThisThread, signal } = options;
  const bot = options.bot ?? Object.keys(game.bots ?? {})[0] ?? 'random';
  const rules = against ? [game, against] : [game];
  const [own, other, pairs] = [new Summariser(), new Summariser(), new PairSummariser()];
  let size = 1;
  for (const each of rules) {
    // Refuses an unknown bot now, and not once for each batch.
    createBot(each, bot, seed);
  }

  function* tasks(): Generator<() => Promise<GamesBatchResult[]>> {
    for (let first = 1; first <= games; ) {
      // Smaller towards the end, so that the threads finish together.
      const count = Math.min(size, Math.ceil((games - first + 1) / runner.capacity));
      const batch: GamesBatch = {
        kind: 'games',
        bot,
        seed,
        first,
        count,
        lastStep: options.steps,
        options: options.options,
      };
      first += count;
      yield () => Promise.all(rules.map((each) => runner.run(each, batch)));
    }
  }

  for await (const [played, playedAgainst] of inOrder(tasks(), runner, signal)) {
    const { games: results, milliseconds } = played as GamesBatchResult;
    size = Math.min(LARGEST_BATCH, size * 2, Math.ceil((BATCH_MS * results.length) / milliseconds));
    for (const [index, result] of results.entries()) {
      const twin = playedAgainst?.games[index];
      own.add(result);
      if (twin) {
        other.add(twin);
        pairs.add(result, twin);
      }
    }
    await options.onGames?.(results, playedAgainst?.games);
  }
  const comparison = against && { against: other.summary, difference: pairs.difference };
  return { game: game.id, bot, seed, ...own.summary, ...comparison };
}
