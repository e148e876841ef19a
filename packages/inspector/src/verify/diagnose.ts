import {
  BrokenInvariant,
  type CheckpointRecord,
  type FaultRecord,
  type Playback,
  type RefusalRecord,
  type StepRecord,
  type StepResult,
} from '@runelog/core';
import { differences } from '../differences.ts';
import { firstContrast, forgedDraw } from './compare.ts';
import type { Contrast, Failure, FaultVerdict } from './report.ts';
import type { Rerunner } from './rerunner.ts';

function resultInWords(result: StepResult): string {
  if (result.kind === 'accepted') {
    return 'accepted';
  }
  return result.kind === 'refused' ? `refused: ${result.reason}` : `fault: ${result.message}`;
}

export function drawFailure(
  rerunner: Rerunner,
  record: StepRecord | FaultRecord,
): Failure | undefined {
  const contrast = forgedDraw(rerunner.dice, record.key, record.draws);
  return (
    contrast && {
      kind: 'draw',
      step: record.kind === 'step' ? record.n : record.after + 1,
      command: record.cmd,
      message: 'A recorded draw is not what the seed gives.',
      contrasts: [contrast],
    }
  );
}

function contrastsOf(record: StepRecord, result: StepResult): Contrast[] {
  const outcome = { what: 'command', recorded: 'accepted', recomputed: resultInWords(result) };
  const first = result.kind === 'refused' ? undefined : firstContrast(record, result);
  return [...(result.kind === 'accepted' ? [] : [outcome]), ...(first ? [first] : [])];
}

/** Says why a rerun differs from its record, as far as the step alone can tell. */
export function diagnose(rerunner: Rerunner, record: StepRecord, result: StepResult): Failure {
  const forged = drawFailure(rerunner, record);
  if (forged) {
    return forged;
  }
  const facts = { step: record.n, command: record.cmd, contrasts: contrastsOf(record, result) };
  const unsteadiness = rerunner.unsteadiness(record, result);
  if (unsteadiness) {
    return { kind: 'nondeterminism', message: unsteadiness, ...facts };
  }
  if (result.kind === 'fault' && result.error instanceof BrokenInvariant) {
    return { kind: 'invariant', message: `${result.message}.`, ...facts };
  }
  return {
    kind: 'rules-or-fold',
    message: 'The command no longer gives what was recorded.',
    ...facts,
  };
}

export function refusalFailure(
  { after, cmd, refused }: RefusalRecord,
  result: StepResult,
): Failure {
  return {
    kind: 'rules-or-fold',
    step: after + 1,
    command: cmd,
    message: 'A command that was refused before this step no longer is.',
    contrasts: [
      { what: 'command', recorded: `refused: ${refused}`, recomputed: resultInWords(result) },
    ],
  };
}

/** `since` is the last step at which the fold was confirmed, and `symptom` the first that differs. */
export function foldFailure(
  { after, state, key, rules, chain }: CheckpointRecord,
  folded: Playback,
  since: number,
  symptom: number | undefined,
): Failure | undefined {
  const contrasts = [
    ...differences({ n: after, key, rules, chain }, folded.reader.position),
    ...differences(state, folded.state),
  ].map(({ path, left, right }) => ({ what: path, recorded: left, recomputed: right }));
  const sign = symptom === undefined ? '' : ` The first step to show it is ${symptom}.`;
  const message = `The recorded events no longer fold to the recorded state.${sign}`;
  return contrasts.length > 0
    ? { kind: 'fold', step: after, since, message, contrasts }
    : undefined;
}

export function verdictOn(fault: FaultRecord, result: StepResult): FaultVerdict {
  const error = result.kind === 'fault' ? result.error : undefined;
  const isThrown = error instanceof Error && !(error instanceof BrokenInvariant);
  return {
    after: fault.after,
    command: fault.cmd,
    recorded: fault.fault,
    status: result.kind === 'fault' ? 'reproduced' : 'fixed',
    now: resultInWords(result),
    stack: isThrown ? error.stack : undefined,
  };
}
