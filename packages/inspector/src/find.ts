import { applyFault, type FaultRecord, type Game, type Log, Playback, stepOf } from '@runelog/core';
import type { Condition } from './condition.ts';
import { eventsOf } from './wording.ts';

export interface Match {
  readonly log: string;
  /** For a fault, the step that it came after. */
  readonly step: number;
  readonly isFault: boolean;
  readonly command?: string;
}

function holdsInFault(playback: Playback, fault: FaultRecord, condition: Condition): boolean {
  applyFault(playback, fault);
  const { state } = playback;
  const holds = condition({
    state,
    events: fault.events,
    command: fault.cmd,
    step: fault.after + 1,
  });
  playback.world.rollback();
  return holds;
}

/** The first step after which the condition holds. The broken world of a fault counts too. */
export function find(
  log: Log,
  game: Game,
  condition: Condition,
  onProgress?: (fraction: number) => void,
): Match | undefined {
  const playback = new Playback(log, game);
  const { size, name } = log.source;
  for (let record = playback.next(); record; record = playback.next()) {
    const command = 'cmd' in record ? record.cmd : undefined;
    const step = stepOf(record);
    const holds =
      record.kind === 'fault'
        ? holdsInFault(playback, record, condition)
        : (record.kind === 'step' || record.kind === 'origin') &&
          condition({
            state: playback.state,
            events: eventsOf(record),
            command: command ?? '',
            step,
          });
    if (holds) {
      return { log: name, step, isFault: record.kind === 'fault', command };
    }
    onProgress?.(playback.reader.offset / size);
  }
  return undefined;
}

export function matchInWords({ log, step, isFault, command }: Match): string {
  return `${log}: ${isFault ? 'fault after step' : 'step'} ${step}${command ? `: ${command}` : ''}`;
}
