import { freeze, produce } from 'immer';
import type { Game, GameEvent } from '../game.ts';
import { copyJson, isFlat } from '../json.ts';

/** A state that takes events, and can go back to where it was last committed. */
export interface World<State = unknown, Event extends GameEvent = GameEvent> {
  readonly state: State;
  apply(event: Event): void;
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
    this.state = freeze(copyJson(state, 'state'), true);
    this.#committed = this.state;
  }

  apply(event: Event): void {
    this.state = produce(this.state, (draft) => {
      this.#game.evolve(draft as State, detached(event));
    });
  }

  commit(): void {
    this.#committed = this.state;
  }

  rollback(): void {
    this.state = this.#committed;
  }
}

/** Enough events that copying the state once for all of them costs next to nothing. */
const JOURNAL_EVENTS = 4096;

/** Rolls back by folding its journal of committed events over an earlier copy of the state. */
class PrivateWorld<State, Event extends GameEvent> implements World<State, Event> {
  state: State;
  #base: State;
  #journal: Event[] = [];
  #committedEvents = 0;
  readonly #game: Game<State, Event>;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.state = copyJson(state, 'state');
    this.#base = copyJson(state, 'state');
  }

  apply(event: Event): void {
    this.#journal.push(event);
    this.#game.evolve(this.state, detached(event));
  }

  commit(): void {
    if (this.#journal.length >= JOURNAL_EVENTS) {
      this.#rebase();
    }
    this.#committedEvents = this.#journal.length;
  }

  rollback(): void {
    if (this.#journal.length === this.#committedEvents) {
      return;
    }
    this.state = this.#base;
    for (const event of this.#journal.slice(0, this.#committedEvents)) {
      this.#game.evolve(this.state, detached(event));
    }
    this.#rebase();
  }

  #rebase(): void {
    this.#base = copyJson(this.state, 'state');
    this.#journal = [];
    this.#committedEvents = 0;
  }
}
