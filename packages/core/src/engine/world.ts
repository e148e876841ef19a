import { freeze, produce } from 'immer';
import { UsageError } from '../errors.ts';
import type { Game, GameEvent } from '../game.ts';
import { checkChanges, copyJson, copyState, isFlat, sameJson } from '../json.ts';

/** A state that takes events, and can go back to where it was last committed. */
export interface World<State = unknown, Event extends GameEvent = GameEvent> {
  readonly state: State;
  /** The fold of the events up to the last commit. */
  readonly committed: State;
  /**
   * True while an event that holds no object may be frozen and shared, where it would otherwise
   * be copied three times. Rules that go on to edit one, or an `evolve` that kept it, then throw.
   */
  readonly sharesEvents: boolean;
  apply(event: Event, isShared?: boolean): void;
  /** Copies every event from now on. If it did not already, it also rolls back. */
  stopSharing(): void;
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

const sloppyRules = new WeakSet<object>();

/** Outside strict mode an edit of a frozen object is lost in silence, so no event can be shared. */
export function markAsSloppy(game: Game): void {
  sloppyRules.add(game.evolve);
}

/** An event that shares no object with the given one, so that it cannot alias the state. */
export function detached<Event extends GameEvent>(event: Event): Event {
  return isFlat(event) ? { ...event } : copyJson(event, event.type);
}

class FrozenWorld<State, Event extends GameEvent> implements World<State, Event> {
  state: State;
  committed: State;
  readonly sharesEvents = false;
  readonly #game: Game<State, Event>;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.state = freeze(copyState(state), true);
    this.committed = this.state;
  }

  apply(event: Event): void {
    this.state = produce(this.state, (draft) => {
      this.#game.evolve(draft as State, detached(event));
    });
  }

  stopSharing(): void {
    // It never shares.
  }

  check(): void {
    checkChanges(this.state, this.committed);
  }

  audit(): void {
    // Nothing but `evolve` can change a frozen state, and `check` has seen each one.
  }

  commit(): void {
    this.committed = this.state;
  }

  rollback(): void {
    this.state = this.committed;
  }
}

/** Keeps a second state, one step behind, to roll back to and to be audited against. */
class PrivateWorld<State, Event extends GameEvent> implements World<State, Event> {
  state: State;
  committed: State;
  sharesEvents: boolean;
  /** Only the first `#pending` are of this step: emptying an array would free its memory. */
  readonly #journal: Event[] = [];
  #pending = 0;
  readonly #game: Game<State, Event>;

  constructor(game: Game<State, Event>, state: State) {
    this.#game = game;
    this.state = copyState(state);
    this.committed = copyState(state);
    this.sharesEvents = !sloppyRules.has(game.evolve);
  }

  apply(event: Event, isShared = false): void {
    this.#journal[this.#pending] = isShared ? event : detached(event);
    this.#pending += 1;
    this.#game.evolve(this.state, isShared ? event : detached(event));
  }

  stopSharing(): void {
    if (this.sharesEvents) {
      this.sharesEvents = false;
      this.committed = copyState(this.committed);
      this.#restore();
    }
  }

  check(): void {
    // It would double the cost of a step. `audit` makes the same check, now and then.
  }

  audit(): void {
    checkChanges(this.state, undefined);
    const refolded = this.#pending > 0 ? copyState(this.committed) : this.committed;
    for (const event of this.#journal.slice(0, this.#pending)) {
      this.#game.evolve(refolded, detached(event));
    }
    if (!sameJson(refolded, this.state)) {
      throw new UsageError(
        `The state of ${this.#game.id} is not the fold of its events: a rule or a bot changes it directly, or evolve is not pure. If it is a rule, "runelog fuzz" finds the command.`,
      );
    }
  }

  /** Folded, not copied, so that a change behind the events stays there for `audit` to find. */
  commit(): void {
    const pending = this.#pending;
    this.#pending = 0;
    for (let index = 0; index < pending; index += 1) {
      this.#game.evolve(this.committed, this.#journal[index] as Event);
    }
  }

  rollback(): void {
    if (this.#pending === 0) {
      return;
    }
    if (this.sharesEvents) {
      // Or the restored state would take an edit that a frozen event in `committed` then refuses.
      this.stopSharing();
    } else {
      this.#restore();
    }
  }

  #restore(): void {
    this.#pending = 0;
    this.state = copyState(this.committed);
  }
}
