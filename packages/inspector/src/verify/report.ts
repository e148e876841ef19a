import type { Outcome } from '@runelog/core';

export type FailureKind =
  | 'damage'
  | 'draw'
  | 'rules'
  | 'fold'
  /** A step differs, and no later checkpoint shows whether the fold still agrees. */
  | 'rules-or-fold'
  | 'nondeterminism'
  | 'invariant'
  /** `legal`, `view` or `narrate` is wrong, or the state is not JSON. */
  | 'contract';

/** One thing that is not as it was recorded. */
export interface Contrast {
  /** Such as `event 3`, `draw 1`, or a path in the state. */
  readonly what: string;
  readonly recorded?: unknown;
  readonly recomputed?: unknown;
}

export interface Failure {
  readonly kind: FailureKind;
  readonly step: number;
  /** For a changed fold: the last step at which the world was known to be as recorded. */
  readonly since?: number;
  readonly command?: string;
  readonly message: string;
  readonly contrasts: readonly Contrast[];
}

export interface FaultVerdict {
  readonly after: number;
  readonly command: string;
  readonly recorded: string;
  readonly status: 'reproduced' | 'fixed';
  /** What the command does now. */
  readonly now: string;
  /** Where it throws now, if it throws. */
  readonly stack?: string;
}

export interface Verification {
  readonly log: string;
  /** No failure, and no fault that still happens. */
  ok: boolean;
  lastStep: number;
  rerun: number;
  /** Steps played under older rules, whose sums, draws and fold alone were checked. */
  notRerun: number;
  outcome?: Outcome;
  /** The sum that ends the chain. Two runs with the same one are the same run. */
  fingerprint?: number;
  /** The log ends in the middle of a line, which was left out. */
  torn: boolean;
  /** The first failure. */
  failure?: Failure;
  /** How many records failed, the first included. */
  failures: number;
  /** Set when reading stopped at damage, even if something else failed before it. */
  damage?: string;
  readonly faults: FaultVerdict[];
}
