import {
  applyFault,
  type FaultRecord,
  foldTo,
  type Game,
  type Log,
  LogReader,
  type Playback,
  UsageError,
} from '@runelog/core';

/** The world after a step or the last step, or as the log's first fault, or this one, left it. */
export type Moment = number | 'end' | 'fault' | FaultRecord;

export function firstFault(log: Log): FaultRecord | undefined {
  for (const record of new LogReader(log)) {
    if (record.kind === 'fault') {
      return record;
    }
  }
  return undefined;
}

/** The last step that has happened at a moment, and the fault if it is one. */
export function locate(log: Log, moment: Moment): { step: number; fault?: FaultRecord } {
  if (typeof moment === 'number' || moment === 'end') {
    return { step: moment === 'end' ? Infinity : moment };
  }
  const fault = moment === 'fault' ? firstFault(log) : moment;
  if (!fault) {
    throw new UsageError(`${log.source.name} holds no fault. Name a step instead.`);
  }
  return { step: fault.after, fault };
}

export function worldAt(log: Log, game: Game, moment: Moment): Playback {
  const { step, fault } = locate(log, moment);
  const playback = foldTo(log, game, step);
  if (fault) {
    applyFault(playback, fault);
  }
  return playback;
}
