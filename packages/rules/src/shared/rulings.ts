import type { Command } from '@runelog/core';

/**
 * What a command would do, or the reason why it is refused. Judging is kept apart from acting so
 * that `decide`, `legal` and the menus all ask the same question.
 */
export type RulingOn<Step> = ((step: Step) => void) | string;

type ValuesOf<Commands extends Command, Verb> =
  Extract<Commands, readonly [Verb, ...unknown[]]> extends readonly [Verb, ...infer Values]
    ? Values
    : never;

/** For each verb, a function of the state and the command's values. */
export type Judges<State, Commands extends Command, Step> = {
  [Verb in Commands[0]]: (state: State, ...values: ValuesOf<Commands, Verb>) => RulingOn<Step>;
};

export interface Referee<State, Commands extends Command, Step> {
  /** Why the command would be refused, or `undefined` if it would be accepted. */
  refusalOf(state: State, command: Commands): string | undefined;
  /** Those of the commands that would be accepted. */
  accepted(state: State, candidates: readonly Commands[]): Commands[];
  /** Carries the command out, or returns why it is refused. */
  carryOut(step: Step, command: Commands): string | undefined;
}

export function referee<State, Commands extends Command, Step extends { readonly state: State }>(
  judges: Judges<State, Commands, Step>,
): Referee<State, Commands, Step> {
  type AnyJudge = (state: State, ...values: unknown[]) => RulingOn<Step>;
  const judge = (state: State, [verb, ...values]: Commands): RulingOn<Step> =>
    (judges[verb as Commands[0]] as AnyJudge)(state, ...values);
  return {
    refusalOf(state, command) {
      const ruling = judge(state, command);
      return typeof ruling === 'string' ? ruling : undefined;
    },
    accepted: (state, candidates) =>
      candidates.filter((command) => typeof judge(state, command) !== 'string'),
    carryOut(step, command) {
      const ruling = judge(step.state, command);
      if (typeof ruling === 'string') {
        return ruling;
      }
      ruling(step);
      return undefined;
    },
  };
}
