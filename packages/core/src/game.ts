import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { Command, CommandOf, Grammar } from './commands/grammar.ts';
import type { BotDice } from './dice/bot-dice.ts';
import type { JsonObject } from './json.ts';
import type { Controls } from './presentation/controls.ts';
import type { Message } from './presentation/narration.ts';
import type { Scene } from './presentation/scene.ts';

export interface GameEvent {
  readonly type: string;
}

export type Outcome = 'playing' | 'won' | 'lost';

/** What the rules can do while they decide one command. */
export interface Step<State = unknown, Event extends GameEvent = GameEvent> {
  /** The world, with every event emitted so far applied. Hold ids across `emit`, not entities. */
  readonly state: State;
  /** Unique to this step, and kept when a log is shrunk. Derive new entities' subjects from it. */
  readonly key: number;
  emit(event: Event): void;
  /** A number from 0 to `sides - 1`. `subject` is an integer that says whose roll it is. */
  roll(label: string, subject: number, sides: number): number;
  /** True when a roll of 100 sides is under `percent`. */
  chance(label: string, subject: number, percent: number): boolean;
  pick<Item>(label: string, subject: number, items: readonly Item[]): Item;
}

// The next two are declared through methods so that any game is assignable to the plain `Game`
// that the tools take: TypeScript compares the parameters of methods in both directions.

/** True if it holds. False, or a string that says what is wrong and where, if it does not. */
export type Invariant<State = unknown, Event = GameEvent> = {
  check(state: State, events: readonly Event[]): boolean | string;
}['check'];

/** Chooses the next command, or `undefined` to stop. */
export type Strategy<State = unknown> = { choose(state: State): Command | undefined }['choose'];

/** Makes the strategy for one run. It gets dice of its own and never sees the run's. */
export type Bot<State = unknown> = (dice: BotDice) => Strategy<State>;

/** An option with a few values. The first is the default. */
export interface OptionChoice {
  readonly label: string;
  readonly values: readonly {
    readonly value: string;
    readonly label: string;
    readonly detail?: string;
    /** The screen offers it only once a run with this other value has been won. */
    readonly needs?: string;
  }[];
}

/** A personal best: the most, or the fewest, of one of the game's stats. */
export interface Best {
  readonly label: string;
  readonly stat: string;
  readonly seeks: 'most' | 'fewest';
  /** Counts won runs only. */
  readonly needsWin?: boolean;
}

/** Makes a game run in real time. The player keeps the time; the rules only ever see commands. */
export interface Clock<State = unknown> {
  readonly ticksPerSecond: number;
  /** The verb of the command that is one tick. Any other takes no time, and works in a pause. */
  readonly verb: string;
  /** Time passes only while this is true. The default is until the game is over. */
  runs?(state: State): boolean;
}

/** How what older versions recorded is brought up to date as it is read. No log is rewritten. */
export interface Migrations {
  /** By rules version: makes one of its events into the next version's. */
  readonly events?: Readonly<Record<number, (event: Recorded) => GameEvent>>;
  /** By shape: makes a state of that shape into one of the next. Only a log's origin needs it. */
  readonly states?: Readonly<Record<number, (state: Recorded) => unknown>>;
}

/** Data whose type went with the version that recorded it. */
// biome-ignore lint/suspicious/noExplicitAny: a migration reads fields that no type now describes
type Recorded = any;

export interface Game<
  State = unknown,
  Event extends GameEvent = GameEvent,
  GameCommand extends Command = Command,
> {
  readonly id: string;
  /** Raised when a released rule changes. */
  readonly version: number;
  readonly commands: Grammar;
  /** A blank state: plain JSON data. */
  initial(): State;
  /** Step 0: emits the events that create the world. */
  start(step: Step<State, Event>, options: JsonObject): void;
  /** Holds all the rules. A string is a refusal, and must come before any event or draw. */
  decide(step: Step<State, Event>, command: GameCommand): string | undefined;
  /** An immer recipe that holds no rules: it never rolls, refuses, reacts or reads content. */
  evolve(state: State, event: Event): void;
  /** Commands that would each be accepted; none once the game is over. */
  legal(state: State): GameCommand[];
  outcome(state: State): Outcome;
  /** Checked after each step, so keep them cheap. */
  readonly invariants: Readonly<Record<string, Invariant<State, Event>>>;

  readonly title?: string;
  readonly tagline?: string;
  readonly clock?: Clock<State>;
  /** Raised when the state's layout changes, so that older checkpoints are ignored. Default 1. */
  readonly shape?: number;
  readonly migrations?: Migrations;
  /** The options that a new run's screen offers, by name. Fuzzing and the laws try them all. */
  readonly choices?: Readonly<Record<string, OptionChoice>>;
  /** Checks a run's options and fills in their defaults, where `choices` are not enough. */
  readonly options?: StandardSchemaV1;
  /** Checks a starting state that a user supplies. */
  readonly stateSchema?: StandardSchemaV1;
  /** The event in words. `state` is the world just before it. */
  narrate?(event: Event, state: State): Message | string;
  /** `selection` comes from `controls`, and is absent where nobody is choosing, as in a replay. */
  view?(state: State, selection?: unknown): Scene;
  /** The situation in sentences, for line mode: `brief` after each step, `full` on request. */
  describe?(state: State, detail: 'brief' | 'full'): string[];
  readonly controls?: Controls<State>;
  readonly bots?: Readonly<Record<string, Bot<State>>>;
  /** Scores and totals, by name. */
  stats?(state: State): Record<string, number>;
  readonly bests?: readonly Best[];
  /** Where a run stands, in a few words, for the list of saves. */
  progress?(state: State): string;
  /** A word or two for what ended a lost game. */
  causeOfLoss?(state: State): string | undefined;
  /** Every type of event, so that fuzzing can say which it never reached. */
  readonly eventTypes?: readonly string[];
  /** Every chance, for the same reason. */
  readonly chances?: readonly (readonly [label: string, percent: number])[];
}

/** Returns the game unchanged. It infers the type of `decide`'s command from `commands`. */
export function defineGame<State, Event extends GameEvent, const Commands extends Grammar>(
  game: Game<State, Event, CommandOf<Commands>> & { readonly commands: Commands },
): Game<State, Event, CommandOf<Commands>> {
  return game;
}

export function shapeOf(game: Game): number {
  return game.shape ?? 1;
}

export function titleOf(game: Game): string {
  return game.title ?? game.id;
}
