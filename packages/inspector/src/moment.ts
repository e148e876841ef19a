import {
  counted,
  type FaultRecord,
  foldTo,
  type Game,
  type Log,
  type Playback,
  stateInFault,
  UsageError,
} from '@runelog/core';
import { remarksIn } from './remarks.ts';

/** A log's first fault, its nth, or this one. */
export type FaultMoment = 'fault' | `fault:${number}` | FaultRecord;

/** The world after a step or the last step, or as a fault left it. */
export type Moment = number | 'end' | FaultMoment;

export interface Location {
  /** The last step that has happened. */
  readonly step: number;
  readonly fault?: FaultRecord;
}

function nthFault(log: Log, wanted: number): FaultRecord {
  let count = 0;
  for (const record of remarksIn(log)) {
    count += Number(record.kind === 'fault');
    if (record.kind === 'fault' && count === wanted) {
      return record;
    }
  }
  throw new UsageError(
    `${log.source.name} holds ${count === 0 ? 'no fault' : `only ${counted(count, 'fault')}`}.`,
  );
}

export function locate(log: Log, moment: Moment): Location {
  if (typeof moment === 'number' || moment === 'end') {
    return { step: moment === 'end' ? Infinity : moment };
  }
  const fault =
    typeof moment === 'string' ? nthFault(log, Number(moment.split(':')[1] ?? 1)) : moment;
  return { step: fault.after, fault };
}

/** A world of a log. */
export interface Sight<State = unknown> {
  readonly state: State;
  readonly isFault: boolean;
  /** Folded up to the last step before it. */
  readonly playback: Playback;
}

export function sightOf(playback: Playback, fault?: FaultRecord): Sight {
  return {
    playback,
    isFault: !!fault,
    state: fault ? stateInFault(playback, fault) : playback.state,
  };
}

export function worldAt<State>(log: Log, game: Game<State>, moment: Moment): Sight<State> {
  const { step, fault } = locate(log, moment);
  return sightOf(foldTo(log, game, step), fault) as Sight<State>;
}

export function sightInWords({ isFault, playback }: Sight): string {
  return `${isFault ? 'the fault after ' : ''}step ${playback.n}`;
}
