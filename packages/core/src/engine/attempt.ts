import type { Command } from '../commands/grammar.ts';
import { messageOf } from '../errors.ts';
import type { Game, GameEvent } from '../game.ts';
import type { JsonObject } from '../json.ts';
import { type Draw, type Observer, RuleStep, type Table } from './rule-step.ts';

export interface Accepted<Event = GameEvent> {
  readonly kind: 'accepted';
  readonly events: Event[];
  readonly draws: Draw[];
}

export interface Refused {
  readonly kind: 'refused';
  readonly reason: string;
}

export interface Faulted<Event = GameEvent> {
  readonly kind: 'fault';
  readonly message: string;
  readonly error: unknown;
  /** What happened up to the fault. */
  readonly events: Event[];
  readonly draws: Draw[];
}

export type StepResult<Event = GameEvent> = Accepted<Event> | Refused | Faulted<Event>;

export class BrokenInvariant extends Error {
  override name = 'BrokenInvariant';
}

/** Says which invariant is broken, and how if it tells; `undefined` when all hold. */
export function brokenInvariant<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  events: readonly Event[],
): string | undefined {
  for (const name in game.invariants) {
    let verdict: boolean | string | undefined;
    try {
      verdict = game.invariants[name]?.(state, events);
    } catch (error) {
      verdict = `it throws: ${messageOf(error)}`;
    }
    if (typeof verdict === 'string' || !verdict) {
      return `Broken invariant ${name}${verdict ? `: ${verdict}` : ''}`;
    }
  }
  return undefined;
}

/** Decides one command. It never throws; the caller then commits the world or rolls it back. */
export function attempt<State, Event extends GameEvent>(
  table: Table<State, Event>,
  key: number,
  command: Command,
  observe?: Observer<State, Event>,
): StepResult<Event> {
  const { game } = table;
  return decided(table, key, observe, (step) =>
    game.outcome(step.state) === 'playing' ? game.decide(step, command) : 'The game is over.',
  );
}

/** Decides step 0, which creates the world. */
export function attemptStart<State, Event extends GameEvent>(
  table: Table<State, Event>,
  options: JsonObject,
  observe?: Observer<State, Event>,
): Accepted<Event> | Faulted<Event> {
  const result = decided(table, 0, observe, (step) => {
    table.game.start(step, options);
    return undefined;
  });
  return result as Exclude<typeof result, Refused>;
}

/** A log holds no path, and the message of an exception may. The file's own name is kept. */
export function withoutFolders(message: string): string {
  return message.replace(
    /(?<![\w.])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:[\\/][^\\/'",;:\n]+)+[\\/]/g,
    '',
  );
}

/** A `TypeError` may only mean that a shared event was edited, so the step gets a second try. */
function decided<State, Event extends GameEvent>(
  table: Table<State, Event>,
  key: number,
  observe: Observer<State, Event> | undefined,
  decide: (step: RuleStep<State, Event>) => string | undefined,
): StepResult<Event> {
  const { world } = table;
  if (observe) {
    // An observer must not see an event twice.
    world.stopSharing();
  }
  const result = guarded(table, new RuleStep(table, key, observe), decide);
  if (result.kind === 'fault' && result.error instanceof TypeError && world.sharesEvents) {
    world.stopSharing();
    return decided(table, key, observe, decide);
  }
  return result;
}

function guarded<State, Event extends GameEvent>(
  { game, world }: Table<State, Event>,
  step: RuleStep<State, Event>,
  decide: (step: RuleStep<State, Event>) => string | undefined,
): StepResult<Event> {
  const { events, draws } = step;
  try {
    const reason = decide(step);
    if (typeof reason === 'string') {
      if (events.length + draws.length > 0) {
        throw new Error(`The refusal "${reason}" came after an event or a draw`);
      }
      return { kind: 'refused', reason };
    }
    world.check();
    const broken = brokenInvariant(game, step.state, events);
    if (broken) {
      throw new BrokenInvariant(broken);
    }
    return { kind: 'accepted', events, draws };
  } catch (error) {
    return { kind: 'fault', message: withoutFolders(messageOf(error)), error, events, draws };
  }
}
