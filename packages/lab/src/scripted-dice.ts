import type { Dice } from '@runelog/core';

/**
 * Values by label. One number answers every draw with that label; a list answers them in order,
 * and must be used up.
 */
export type DiceScript = Readonly<Record<string, number | readonly number[]>>;

/** Dice that give only what a test says. Any other draw is an error. */
export class ScriptedDice {
  readonly #values = new Map<string, number | number[]>();

  add(script: DiceScript): void {
    for (const [label, values] of Object.entries(script)) {
      this.#values.set(label, typeof values === 'number' ? values : [...values]);
    }
  }

  readonly draw: Dice = (_key, label, subject, _repeat, sides) => {
    const values = this.#values.get(label);
    const value = Array.isArray(values) ? values.shift() : values;
    if (value === undefined) {
      throw new Error(`The draw "${label}" for subject ${subject} is not scripted`);
    }
    if (value < 0 || value >= sides) {
      throw new Error(`The draw "${label}" has ${sides} sides, and cannot give ${value}`);
    }
    return value;
  };

  /** The labels whose lists still hold values. */
  unused(): string[] {
    return [...this.#values]
      .filter(([, values]) => Array.isArray(values) && values.length > 0)
      .map(([label]) => label);
  }
}
