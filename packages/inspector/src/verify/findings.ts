import { DamagedLog, messageOf, UnfoldableLog } from '@runelog/core';
import type { Failure, Verification } from './report.ts';

/** Fills in a report. Of its failures only one is described: the first, or what explains it. */
export class Findings {
  readonly report: Verification;
  /** True from the first failure until a checkpoint says whether the fold is to blame for it. */
  #awaitsCheckpoint = false;

  constructor(log: string) {
    this.report = {
      log,
      ok: false,
      lastStep: -1,
      rerun: 0,
      notRerun: 0,
      torn: false,
      failures: 0,
      faults: [],
    };
  }

  /** `describe` is called only for the first, since it may take several reruns. */
  fail(describe: () => Failure): void {
    this.report.failures += 1;
    if (!this.report.failure) {
      const failure = describe();
      this.report.failure = failure;
      this.#awaitsCheckpoint = failure.kind === 'rules-or-fold' || failure.kind === 'invariant';
    }
  }

  checkContract(breach: string | undefined, step: number, command?: string): void {
    if (breach) {
      this.fail(() => ({ kind: 'contract', step, command, message: breach, contrasts: [] }));
    }
  }

  /** Takes what a checkpoint says of the fold. `symptom` is a step that a changed fold would explain. */
  checkFold(compare: (symptom: number | undefined) => Failure | undefined): Failure | undefined {
    const first = this.#awaitsCheckpoint ? this.report.failure : undefined;
    const failure = compare(first?.step);
    if (failure) {
      this.fail(() => failure);
      this.report.failure = first ? failure : this.report.failure;
    } else if (first?.kind === 'rules-or-fold') {
      this.report.failure = { ...first, kind: 'rules' };
    }
    this.#awaitsCheckpoint = false;
    return failure;
  }

  /** Takes an error that ended the reading after this step, unless the log is not to blame for it. */
  stopAt(error: unknown, step: number): void {
    if (error instanceof DamagedLog) {
      this.report.damage = error.message;
      this.fail(() => ({ kind: 'damage', step: step + 1, message: error.message, contrasts: [] }));
    } else if (error instanceof UnfoldableLog) {
      const message = `The recorded events can no longer be folded: ${messageOf(error.cause)}.`;
      this.fail(() => ({ kind: 'fold', step, message, contrasts: [] }));
    } else {
      throw error;
    }
  }
}
