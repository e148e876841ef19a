import {
  botCommands,
  createBot,
  type Game,
  messageOf,
  type Outcome,
  RunelogError,
  UsageError,
} from '@runelog/core';
import { begin, scoresOf } from '@runelog/inspector';

export interface GamesBatch {
  readonly kind: 'games';
  readonly bot: string;
  /** Game number `i` has the seed `${seed}-${i}`. */
  readonly seed: string;
  readonly first: number;
  readonly count: number;
  readonly lastStep?: number;
}

/** How one game went. `runelog run` with this seed and bot plays the same game. */
export interface GameResult {
  readonly seed: string;
  readonly outcome: Outcome;
  readonly steps: number;
  readonly faults: number;
  readonly cause?: string;
  readonly scores: Record<string, number>;
}

export interface GamesBatchResult {
  readonly games: readonly GameResult[];
  /** Only for choosing the size of later batches. */
  readonly milliseconds: number;
}

function playGame(game: Game, seed: string, { bot, lastStep }: GamesBatch): GameResult {
  const simulation = begin(game, { seed });
  let faults = 0;
  for (const command of botCommands(simulation, createBot(game, bot, seed), lastStep)) {
    faults += Number(simulation.play(command).kind === 'fault');
  }
  simulation.world.audit();
  const { state, n: steps } = simulation;
  const outcome = game.outcome(state);
  const cause = outcome === 'lost' ? game.causeOfLoss?.(state) : undefined;
  return { seed, outcome, steps, faults, cause, scores: scoresOf(game, state) };
}

export function runGamesBatch(game: Game, batch: GamesBatch): GamesBatchResult {
  const start = performance.now();
  const games = Array.from({ length: batch.count }, (_, index) => {
    const seed = `${batch.seed}-${batch.first + index}`;
    try {
      return playGame(game, seed, batch);
    } catch (error) {
      const what = error instanceof RunelogError ? '' : 'the bot or the game threw: ';
      throw new UsageError(`With the seed ${seed}: ${what}${messageOf(error)}`, { cause: error });
    }
  });
  return { games, milliseconds: performance.now() - start };
}
