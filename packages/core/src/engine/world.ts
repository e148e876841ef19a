import { freeze, produce } from 'immer';
import { UsageError } from '../errors.ts';
import type { Game, GameEvent } from '../game.ts';
import { checkChanges, copyJson, copyState, isFlat, sameJson } from '../json.ts';

/** A state that takes events, and can go back to where it was last committed. */
export interface World<State = unknown, Event extends GameEvent = GameEvent> {
  readonly state: State;
  /** `isShallow` says that the event is known to hold no object, and so needs no copy. */
  apply(event: Event, isShallow?: boolean): void;
  /** Throws if the state is not JSON, where that is cheap enough to ask after every step. */
  check(): void;
  /** Throws unless the state is JSON and is the fold of the events. */
  audit(): void;
  commit(): void;
  rollback(): void;
}

/**
 * `frozen` runs `evolve` under immer: every state is immutable and can be kept.
 * `private` runs it on a copy that changes in place, which is several times faster.
 */
export type WorldMode = 'frozen' | 'private';

export function createWorld<State, Event extends GameEvent>(
  game: Game<State, Event>,
  state: State,
  mode: WorldMode,
): World<State, Event> {
  return mode === 'frozen' ? new FrozenWorld(game, state) : new PrivateWorld(game, state);
}

/** An event that shares no object with the given one, so that it cannot alias the state. */
export function detached<Event extends GameEvent>(event: Event): Event {
  return isFlat(event) ? event : copyJson(event, event.type);
}

class FrozenWorld<State, Event extends GameEvent> implements World<State, Event> {
  state: State;
  #committed: State;
  readonly #game: Game<State, Event>;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.state = freeze(copyState(state), true);
    this.#committed = this.state;
  }

  apply(event: Event): void {
    this.state = produce(this.state, (draft) => {
      this.#game.evolve(draft as State, detached(event));
    });
  }

  check(): void {
    checkChanges(this.state, this.#committed);
  }

  audit(): void {
    // Nothing but `evolve` can change a frozen state, and `check` has seen each one.
  }

  commit(): void {
    this.#committed = this.state;
  }

  rollback(): void {
    this.state = this.#committed;
  }
}

/** Bounds the journal's memory, and the time that a rollback takes. */
const JOURNAL_EVENTS = 512;

/** Rolls back by folding its journal of committed events over an earlier copy of the state. */
class PrivateWorld<State, Event extends GameEvent> implements World<State, Event> {
  state: State;
  #base: State;
  #journal: Event[] = [];
  #committedEvents = 0;
  readonly #game: Game<State, Event>;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.state = copyState(state);
    this.#base = copyState(state);
  }

  apply(event: Event, isShallow = false): void {
    this.#journal.push(isShallow ? event : detached(event));
    this.#game.evolve(this.state, isShallow ? event : detached(event));
  }

  check(): void {
    // It would double the cost of a step. `audit` makes the same check, now and then.
  }

  audit(): void {
    this.#advanceBase();
    const refolded = this.#fold(copyState(this.#base), this.#journal.map(detached));
    if (!sameJson(refolded, copyState(this.state))) {
      throw new UsageError(
        `The state of ${this.#game.id} is not the fold of its events: a rule or a bot changes it directly, or evolve is not pure. If it is a rule, "runelog fuzz" finds the command.`,
      );
    }
  }

  commit(): void {
    this.#committedEvents = this.#journal.length;
    if (this.#committedEvents >= JOURNAL_EVENTS) {
      this.#advanceBase();
    }
  }

  rollback(): void {
    if (this.#journal.length > this.#committedEvents) {
      this.#advanceBase();
      this.#journal.length = 0;
      this.state = copyState(this.#base);
    }
  }

  /** Folded, not copied, so that a change behind the events stays there for `audit` to find. */
  #advanceBase(): void {
    this.#fold(this.#base, this.#journal.splice(0, this.#committedEvents));
    this.#committedEvents = 0;
  }

  /** The state may keep parts of the events. */
  #fold(state: State, events: readonly Event[]): State {
    for (const event of events) {
      this.#game.evolve(state, event);
    }
    return state;
  }
}
