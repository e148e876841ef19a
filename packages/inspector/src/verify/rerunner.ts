import {
  attempt,
  attemptStart,
  createWorld,
  type Dice,
  type Game,
  type GameEvent,
  type Header,
  keyedDice,
  messageOf,
  parseCommand,
  type StepResult,
  sameJson,
  type World,
} from '@runelog/core';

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
  world: World;
  readonly #header: Header;

  constructor(game: Game, header: Header) {
    this.game = game;
    this.dice = keyedDice(header.seed);
    this.world = createWorld(game, game.initial(), 'private');
    this.#header = header;
  }

  reset(state: unknown): void {
    this.world = createWorld(this.game, state, 'private');
  }

  /** Leaves the world as the step left it, for the caller to commit or roll back. */
  run({ key, cmd }: Request): StepResult {
    if (cmd === undefined) {
      return attemptStart(this, this.#header.options);
    }
    try {
      return attempt(this, key, parseCommand(this.game.commands, cmd));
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
    const called = impureCallsDuring(() => this.#runAgain(request));
    if (called) {
      return `The rules call ${called}.`;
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

/** A rare use of `Math.random`, or a slow clock, gives equal reruns; catching the call does not. */
function impureCallsDuring(work: () => void): string | undefined {
  const { random } = Math;
  const { now } = Date;
  let called: string | undefined;
  const watched = (name: string, original: () => number) => (): number => {
    called = name;
    return original();
  };
  Math.random = watched('Math.random', random);
  Date.now = watched('Date.now', now);
  try {
    work();
  } finally {
    Math.random = random;
    Date.now = now;
  }
  return called;
}
