import type { Hint } from '@runelog/core';

export interface HintRule<State> extends Hint {
  applies(state: State): boolean;
}

/** A game's `hints`, from its table. */
export function hintsFrom<State>(rules: readonly HintRule<State>[]): (state: State) => Hint[] {
  return (state) => rules.filter((rule) => rule.applies(state));
}
