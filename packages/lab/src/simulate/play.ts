import {
  botCommands,
  createBot,
  formatCommand,
  type Game,
  type JsonObject,
  messageOf,
  type Outcome,
  type Simulation,
  type Strategy,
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
  readonly options?: JsonObject;
}

/** How one game went. `runelog run` with this seed and bot plays the same game. */
export interface GameResult {
  readonly seed: string;
  readonly outcome: Outcome;
  readonly steps: number;
  /** The fault, or the stuck bot, that left it unfinished. */
  readonly problem?: string;
  readonly cause?: string;
  readonly scores: Record<string, number>;
}

export interface GamesBatchResult {
  readonly games: readonly GameResult[];
  /** Only for choosing the size of later batches. */
  readonly milliseconds: number;
}

/** Plays to the end, or says what stopped it. Going on after a fault would give the bot a second life. */
function playOut(
  simulation: Simulation,
  strategy: Strategy,
  lastStep: number | undefined,
): string | undefined {
  let refusal: string | undefined;
  for (const command of botCommands(simulation, strategy, lastStep)) {
    const result = simulation.play(command);
    if (result.kind === 'fault') {
      return `"${formatCommand(command)}" hit a fault: ${result.message}`;
    }
    refusal =
      result.kind === 'refused'
        ? `the bot gave up when "${formatCommand(command)}" was refused: ${result.reason}`
        : undefined;
  }
  return refusal;
}

function playGame(game: Game, seed: string, { bot, lastStep, options }: GamesBatch): GameResult {
  const simulation = begin(game, { seed, options });
  const problem = playOut(simulation, createBot(game, bot, seed), lastStep);
  simulation.world.audit();
  const { state, n: steps } = simulation;
  const outcome = game.outcome(state);
  const cause = outcome === 'lost' ? game.causeOfLoss?.(state) : undefined;
  return { seed, outcome, steps, problem, cause, scores: scoresOf(game, state) };
}

export function runGamesBatch(game: Game, batch: GamesBatch): GamesBatchResult {
  const start = performance.now();
  const games = Array.from({ length: batch.count }, (_, index) => {
    const seed = `${batch.seed}-${batch.first + index}`;
    try {
      return playGame(game, seed, batch);
    } catch (error) {
      const message = messageOf(error);
      throw new UsageError(message.includes(seed) ? message : `With the seed ${seed}: ${message}`, {
        cause: error,
      });
    }
  });
  return { games, milliseconds: performance.now() - start };
}
