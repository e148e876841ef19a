import type { Command } from '../commands/grammar.ts';
import { checkCommand } from '../commands/parse.ts';
import { type Dice, keyedDice } from '../dice/keyed-dice.ts';
import { RepeatCounter } from '../dice/repeat-counter.ts';
import { UsageError } from '../errors.ts';
import type { Game, GameEvent } from '../game.ts';
import type { JsonObject } from '../json.ts';
import { type Accepted, attempt, attemptStart, type StepResult } from './attempt.ts';
import { checkOptions } from './check-start.ts';
import type { Observer, Table } from './rule-step.ts';
import { createWorld, type World, type WorldMode } from './world.ts';

export interface SimulationSetup<State> {
  readonly seed: string;
  /** Default `private`. */
  readonly mode?: WorldMode;
  /** Where to go on from. Without it the world is blank until `start` is called. */
  readonly from?: { readonly state: State; readonly n: number; readonly key: number };
}

export interface PlayHooks<State, Event> {
  observe?: Observer<State, Event>;
  /** The step's key, when it is not the next one: a shrunk log keeps the original keys. */
  key?: number;
  /** Runs before the step takes effect. If it throws, the step is not taken. */
  record?(result: StepResult<Event>, key: number): void;
}

/** A run without a log: a world, its dice, and the count of steps. */
export class Simulation<State = unknown, Event extends GameEvent = GameEvent>
  implements Table<State, Event>
{
  readonly game: Game<State, Event>;
  readonly world: World<State, Event>;
  readonly dice: Dice;
  readonly repeats: RepeatCounter = new RepeatCounter();
  /** The number of the latest step. */
  n: number;
  /** The key of the latest step or fault. */
  key: number;
  readonly #seed: string;

  constructor(game: Game<State, Event>, { seed, mode, from }: SimulationSetup<State>) {
    if (typeof seed !== 'string') {
      throw new UsageError(`A seed is a string, such as "${seed}".`);
    }
    this.#seed = seed;
    this.game = game;
    this.world = createWorld(game, from ? from.state : game.initial(), mode ?? 'private');
    this.dice = keyedDice(seed);
    this.n = from?.n ?? 0;
    this.key = from?.key ?? 0;
  }

  get state(): State {
    return this.world.state;
  }

  /** Takes step 0, which creates the world. */
  start(options: JsonObject = {}, observe?: Observer<State, Event>): Accepted<Event> {
    return this.startAsLogged(checkOptions(this.game, options), observe);
  }

  /** The same, for options that have already been through the game's schema. */
  startAsLogged(options: JsonObject, observe?: Observer<State, Event>): Accepted<Event> {
    const result = attemptStart(this, options, observe);
    if (result.kind === 'fault') {
      throw new UsageError(
        `${this.game.id} failed to create its world, with the seed ${this.#seed}: ${result.message}`,
        {
          cause: result.error,
        },
      );
    }
    this.world.audit();
    this.world.commit();
    return result;
  }

  /** Plays one command. After a refusal or a fault the world is as it was. */
  play(command: Command, hooks: PlayHooks<State, Event> = {}): StepResult<Event> {
    const key = hooks.key ?? this.key + 1;
    const result = attempt(this, key, checkCommand(this.game.commands, command), hooks.observe);
    try {
      hooks.record?.(result, key);
      if (result.kind !== 'refused') {
        this.key = key;
      }
      if (result.kind === 'accepted') {
        this.n += 1;
        this.world.commit();
      }
    } finally {
      this.world.rollback();
    }
    return result;
  }
}
