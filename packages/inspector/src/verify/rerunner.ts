import {
  attempt,
  attemptStart,
  CommandReader,
  createWorld,
  type Dice,
  type Game,
  type GameEvent,
  type Header,
  keyedDice,
  messageOf,
  RepeatCounter,
  type StepResult,
  sameJson,
  type World,
  type WorldMode,
} from '@runelog/core';
import type { TakeImpureCall } from './impurity.ts';

/** Enough that a rule which flips a coin of its own is all but sure to show it. */
const REPEATS = 24;

/** What a record asks the rules to do. Without `cmd` it is step 0. */
export interface Request {
  readonly key: number;
  readonly cmd?: string;
}

function essence(result: StepResult): unknown {
  return result.kind === 'fault' ? [result.message, result.events, result.draws] : result;
}

/** Plays recorded commands again, on a world of its own that is kept equal to the recorded one. */
export class Rerunner {
  readonly game: Game;
  readonly dice: Dice;
  readonly repeats: RepeatCounter = new RepeatCounter();
  world: World;
  /** What the latest run called that it must not. */
  impureCall: string | undefined;
  readonly #header: Header;
  readonly #commands: CommandReader;
  readonly #takeImpureCall: TakeImpureCall;

  constructor(game: Game, header: Header, takeImpureCall: TakeImpureCall) {
    this.#takeImpureCall = takeImpureCall;
    this.game = game;
    this.dice = keyedDice(header.seed);
    this.world = createWorld(game, game.initial(), 'private');
    this.#header = header;
    this.#commands = new CommandReader(game.commands);
  }

  reset(state: unknown, mode: WorldMode = 'private'): void {
    this.world = createWorld(this.game, state, mode);
  }

  /** Leaves the world as the step left it, for the caller to commit or roll back. */
  run(request: Request): StepResult {
    this.#takeImpureCall();
    const result = this.#attempt(request);
    this.impureCall = this.#takeImpureCall();
    return result;
  }

  #attempt({ key, cmd }: Request): StepResult {
    if (cmd === undefined) {
      return attemptStart(this, this.#header.options);
    }
    try {
      return attempt(this, key, this.#commands.read(cmd).command);
    } catch (error) {
      return { kind: 'refused', reason: messageOf(error) };
    }
  }

  /** Drops what the last run did, and takes the recorded events in its place. */
  follow(events: readonly GameEvent[]): void {
    this.world.rollback();
    for (const event of events) {
      this.world.apply(event);
    }
    this.world.commit();
  }

  /** How the step depends on something other than the world and the dice, if it shows. */
  unsteadiness(request: Request, first: StepResult): string | undefined {
    if (this.impureCall) {
      return `The rules call ${this.impureCall}.`;
    }
    for (let repeat = 0; repeat < REPEATS; repeat += 1) {
      if (!sameJson(essence(this.#runAgain(request)), essence(first))) {
        return 'The same command, on the same world with the same dice, gave different results.';
      }
    }
    return undefined;
  }

  #runAgain(request: Request): StepResult {
    this.world.rollback();
    return this.run(request);
  }
}
