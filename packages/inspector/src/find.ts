import { type Game, type Log, missingStep, Playback, stateInFault, stepOf } from '@runelog/core';
import type { Condition } from './condition.ts';
import { eventsOf } from './wording.ts';

export interface Match {
  readonly log: string;
  /** For a fault, the step that it came after. */
  readonly step: number;
  readonly isFault: boolean;
  readonly command?: string;
}

export interface FindOptions {
  onProgress?(fraction: number): void;
  /** Called if the log was read to its end without a match. */
  onEnd?(playback: Playback): void;
}

/** The first step after which the condition holds. The broken world of a fault counts too. */
export function find<State>(
  log: Log,
  game: Game<State>,
  condition: Condition<State>,
  options: FindOptions = {},
): Match | undefined {
  const playback = new Playback(log, game);
  const { size, name } = log.source;
  for (let record = playback.skim(); record; record = playback.skim()) {
    const command = 'cmd' in record ? record.cmd : undefined;
    const step = stepOf(record);
    const state =
      record.kind === 'fault' ? (stateInFault(playback, record) as State) : playback.state;
    const isWorld = ['step', 'fault', 'origin'].includes(record.kind);
    if (isWorld && condition({ state, events: eventsOf(record), command: command ?? '', step })) {
      return { log: name, step, isFault: record.kind === 'fault', command };
    }
    options.onProgress?.(playback.reader.offset / size);
  }
  if (playback.n < 0) {
    throw missingStep(playback, 0);
  }
  options.onEnd?.(playback);
  return undefined;
}

export function matchInWords({ log, step, isFault, command }: Match): string {
  return `${log}: ${isFault ? 'fault after step' : 'step'} ${step}${command ? `: ${command}` : ''}`;
}
