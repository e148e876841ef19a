// Writing a step out and comparing the text is quicker than parsing its line and comparing values.
import type { LogRecord, Playback, StepResult } from '@runelog/core';
import type { Rerunner } from './rerunner.ts';

export interface Ahead {
  /** The line was just what the rerun gives, and has been read and committed, but not folded. */
  readonly isSame: boolean;
  /** Otherwise the line is still to be read. This gives the rerun if it was of that record, or undoes it. */
  resultFor(record: LogRecord | undefined): StepResult | undefined;
}

/** Reruns the next line's command before the line is checked, if it looks like an ordinary step. */
export function rerunAhead(playback: Playback, rerunner: Rerunner): Ahead | undefined {
  const { reader, n } = playback;
  const cmd = reader.upcomingCommand;
  if (cmd === undefined || n < 0) {
    return undefined;
  }
  const key = reader.position.key + 1;
  const result = rerunner.run({ key, cmd });
  const step: LogRecord | undefined =
    result.kind === 'accepted' && !rerunner.impureCall
      ? { kind: 'step', n: n + 1, key, cmd, events: result.events, draws: result.draws }
      : undefined;
  const isSame = step !== undefined && reader.passIfSame(step);
  if (isSame) {
    rerunner.world.commit();
  }
  return {
    isSame,
    resultFor(record) {
      if (record?.kind === 'step' && record.cmd === cmd && record.key === key) {
        return result;
      }
      rerunner.world.rollback();
      return undefined;
    },
  };
}
