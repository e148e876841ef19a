import { byLikeness, type GameEvent, listed, messageOf, UsageError } from '@runelog/core';
import { isContainer } from './state-path.ts';

/** What a question about a step can look at: the world after it, and how it came about. */
export interface Observation {
  readonly state: unknown;
  readonly events: readonly GameEvent[];
  /** Empty for step 0 and for an origin. */
  readonly command: string;
  readonly step: number;
}

export type Condition = (observation: Observation) => boolean;

export class BadExpression extends UsageError {
  override name = 'BadExpression';
}

const MOST_PATHS_TRACKED = 1000;

/** A JavaScript expression that the user typed. Nothing from a log is ever compiled. */
export class Expression {
  readonly #evaluate: (...values: unknown[]) => unknown;
  /** For each path that was read: `true` once it has held a value, or else what its parent held. */
  readonly #paths = new Map<string, true | string[]>();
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

  /** Where the expression reaches into something that is not there yet, it does not hold. */
  readonly holds: Condition = ({ state, events, command, step }) => {
    try {
      const result = this.#evaluate(
        this.#guard(state, 'state'),
        this.#guard(events),
        command,
        step,
      );
      this.#hasRun = true;
      return Boolean(result);
    } catch (error) {
      if (error instanceof ReferenceError) {
        throw new BadExpression(
          `--where: ${error.message}. It can use state, events, command and step.`,
        );
      }
      if (error instanceof BadExpression) {
        throw error;
      }
      this.#lastError = messageOf(error);
      return false;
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
  #guard(value: unknown, path?: string): unknown {
    if (!isContainer(value)) {
      return value;
    }
    const refuse = (): never => {
      throw new BadExpression('--where must not change anything. To compare, use ===.');
    };
    return new Proxy(value, {
      get: (target, member) => {
        const child = Reflect.get(target, member);
        const isNamed = path && typeof member === 'string' && !/^\d/.test(member);
        if (isNamed) {
          this.#note(`${path}.${member}`, child, target);
        }
        return this.#guard(child, isNamed ? `${path}.${member}` : undefined);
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
