import { byLikeness, type GameEvent, listed, messageOf, UsageError } from '@runelog/core';
import { isContainer } from './state-path.ts';

/** What a question about a step can look at: the world after it, and how it came about. */
export interface Observation<State = unknown> {
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** Empty for step 0 and for an origin. */
  readonly command: string;
  /** For a fault, the step that it came after. */
  readonly step: number;
}

export type Condition<State = unknown> = (observation: Observation<State>) => boolean;

export class BadExpression extends UsageError {
  override name = 'BadExpression';
}

const MOST_PATHS_TRACKED = 1000;

/** A JavaScript expression that the user typed. Nothing from a log is ever compiled. */
export class Expression {
  readonly #evaluate: (...values: unknown[]) => unknown;
  /** For each path that was read: `true` once it has held a value, or else what its parent held. */
  readonly #paths = new Map<string, true | string[]>();
  readonly #views = new WeakMap<object, object>();
  #lastError: string | undefined;
  #hasRun = false;

  constructor(text: string) {
    try {
      const body = `'use strict'; return (${text}\n);`;
      this.#evaluate = new Function('state', 'events', 'command', 'step', body) as () => unknown;
    } catch (error) {
      throw new BadExpression(`--where is not a JavaScript expression: ${messageOf(error)}.`);
    }
  }

  /** Where the expression reaches into something that is not there, it does not hold. */
  readonly holds: Condition = ({ state, events, command, step }) => {
    try {
      const result = this.#evaluate(
        this.#guard(state, 'state'),
        this.#guard(events, 'events'),
        command,
        step,
      );
      this.#hasRun = true;
      return Boolean(result);
    } catch (error) {
      if (error instanceof TypeError && /undefined|null/.test(error.message)) {
        this.#lastError = error.message;
        return false;
      }
      const hint =
        error instanceof ReferenceError ? ' It can use state, events, command and step.' : '';
      throw new BadExpression(`--where: ${messageOf(error)}.${hint}`);
    }
  };

  /** After no match: why the expression may never have had a chance, if there is a sign of it. */
  get doubt(): { text: string; isFatal: boolean } | undefined {
    const isFatal = !this.#hasRun && this.#lastError !== undefined;
    for (const [path, siblings] of this.#paths) {
      if (siblings !== true) {
        const nearest = byLikeness(path.slice(path.lastIndexOf('.') + 1), siblings).slice(0, 3);
        const hint = nearest.length > 0 ? ` Did you mean ${listed(nearest, 'or')}?` : '';
        return { text: `${path} was absent at every step.${hint}`, isFatal };
      }
    }
    return isFatal
      ? { text: `--where failed at every step: ${this.#lastError}.`, isFatal }
      : undefined;
  }

  /** A read-only view, so that `=` typed for `===` cannot change the world that is being searched. */
  #guard(value: unknown, path: string): unknown {
    if (!isContainer(value)) {
      return value;
    }
    // One view for each object, so that `===` and `includes` work as they do anywhere.
    const view = this.#views.get(value) ?? this.#viewOf(value, path);
    this.#views.set(value, view);
    return view;
  }

  #viewOf(value: object, path: string): object {
    const refuse = (): never => {
      throw new Error('it must not change anything; to compare, use ===');
    };
    // A proxy may not stand views in for the members of a frozen object, so it gets a copy.
    const thawed = (): object => (Array.isArray(value) ? [...value] : { ...value });
    return new Proxy(Object.isFrozen(value) ? thawed() : value, {
      get: (target, member) => {
        const child = Reflect.get(target, member);
        if (typeof member !== 'string') {
          return child;
        }
        const childPath = `${path}.${/^\d/.test(member) ? '*' : member}`;
        this.#note(childPath, child, target);
        return this.#guard(child, childPath);
      },
      set: refuse,
      deleteProperty: refuse,
    });
  }

  #note(path: string, value: unknown, parent: object): void {
    const isKnown = this.#paths.has(path);
    if (isKnown ? value !== undefined : this.#paths.size < MOST_PATHS_TRACKED) {
      this.#paths.set(path, value === undefined ? Object.keys(parent) : true);
    }
  }
}
