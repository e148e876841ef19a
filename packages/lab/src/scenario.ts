import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import {
  attempt,
  checkState,
  createWorld,
  type Draw,
  type Game,
  type GameEvent,
  parseCommand,
  RepeatCounter,
  type StepResult,
  type World,
} from '@runelog/core';
import { type DiceScript, ScriptedDice } from './scripted-dice.ts';

/** Given a state and scripted dice, when commands are played, then these events follow. */
export class Scenario<State, Event extends GameEvent> {
  readonly #game: Game<State, Event>;
  readonly #world: World<State, Event>;
  readonly #dice = new ScriptedDice();
  readonly #ignored = new Set<string>();
  #results: StepResult<Event>[] = [];
  #key = 0;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.#world = createWorld(game, checkState(game, state, 'The scenario'), 'frozen');
  }

  get state(): State {
    return this.#world.state;
  }

  /** The events of the latest `when`, less the ignored types. */
  get events(): Event[] {
    return this.#results
      .flatMap((result) => (result.kind === 'accepted' ? result.events : []))
      .filter((event) => !this.#ignored.has(event.type));
  }

  /** The draws of the latest `when`. */
  get draws(): Draw[] {
    return this.#results.flatMap((result) => (result.kind === 'accepted' ? result.draws : []));
  }

  dice(script: DiceScript): this {
    this.#dice.add(script);
    return this;
  }

  /** Leaves events of these types out of what `then` compares. */
  ignoring(...types: Event['type'][]): this {
    for (const type of types) {
      this.#ignored.add(type);
    }
    return this;
  }

  /** Plays the commands. A fault throws, and so does a refusal of any but the last. */
  when(...commands: string[]): this {
    this.#results = [];
    for (const command of commands) {
      this.#assertAccepted();
      this.#results.push(this.#play(command));
    }
    return this;
  }

  /** Asserts that the latest `when` was accepted and gave exactly these events, in this order. */
  // biome-ignore lint/suspicious/noThenProperty: the word is the point, and it is never awaited
  then(...events: Event[]): this {
    ok(this.#results.length > 0, 'Call "when" before "then"');
    this.#assertAccepted();
    deepStrictEqual(this.events, events);
    deepStrictEqual(this.#dice.unused(), [], `Never drawn: ${this.#dice.unused().join(', ')}`);
    return this;
  }

  /** Asserts that the last command was refused, for this reason. */
  thenRefused(reason: string | RegExp): this {
    const result = this.#results.at(-1);
    ok(result?.kind === 'refused', 'The command was not refused');
    if (typeof reason === 'string') {
      strictEqual(result.reason, reason);
    } else {
      match(result.reason, reason);
    }
    return this;
  }

  #assertAccepted(): void {
    const result = this.#results.at(-1);
    if (result?.kind === 'refused') {
      throw new Error(`A command was refused: ${result.reason}`);
    }
  }

  #play(text: string): StepResult<Event> {
    const repeats = new RepeatCounter();
    const table = { game: this.#game, world: this.#world, dice: this.#dice.draw, repeats };
    const result = attempt(table, this.#key + 1, parseCommand(this.#game.commands, text));
    if (result.kind === 'fault') {
      throw result.error;
    }
    if (result.kind === 'accepted') {
      this.#key += 1;
      this.#world.commit();
    }
    return result;
  }
}

/** Starts a scenario. The state must fit the game and hold its invariants. */
export function scenario<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
): Scenario<State, Event> {
  return new Scenario(game, state);
}
