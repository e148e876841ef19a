import type { Game } from './game.ts';
import type { LogRecord } from './log/records.ts';

export function isTick({ clock }: Game, record: LogRecord): boolean {
  return record.kind === 'step' && clock !== undefined && record.cmd?.split(' ')[0] === clock.verb;
}

/** Whether time would pass in this state, if nobody paused it. */
export function clockRuns<State>(game: Game<State>, state: State): boolean {
  const { clock } = game;
  return clock !== undefined && game.outcome(state) === 'playing' && (clock.runs?.(state) ?? true);
}

/** How many steps make a moment worth a line: one turn, or in real time one second. */
export function stepsPerMoment({ clock }: Game): number {
  return clock?.ticksPerSecond ?? 1;
}
