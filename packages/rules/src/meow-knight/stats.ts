import type { Best } from '@runelog/core';
import { TOP_FLOOR } from './content/floors.ts';
import { isInTutorial } from './mechanics/hall.ts';
import { TICKS_PER_SECOND } from './state/space.ts';
import type { State } from './state.ts';

/** A practice fight has none of the stats that personal bests are kept for. */
export function stats({ totals, tick, defeats, isPractice }: State): Record<string, number> {
  const { entries, highestFloor, kills, damageTaken, goldEarned } = totals;
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return isPractice
    ? { practiceSeconds: seconds, kills, damageTaken }
    : { highestFloor, entries, defeats, seconds, kills, damageTaken, goldEarned };
}

export const BESTS: readonly Best[] = [
  { label: 'Highest floor', stat: 'highestFloor', seeks: 'most' },
  { label: 'Fewest entries to win', stat: 'entries', seeks: 'fewest', needsWin: true },
  { label: 'Fewest seconds to win', stat: 'seconds', seeks: 'fewest', needsWin: true },
];

export function progress(state: State): string {
  const { phase, floor, room, gold, totals, isPractice } = state;
  if (isPractice) {
    return `Practice, ${room.name}`;
  }
  if (phase === 'hall') {
    return `The hall, ${gold} gold`;
  }
  const place = phase === 'won' ? 'Tower conquered' : `Floor ${floor} of ${TOP_FLOOR}`;
  return isInTutorial(state) ? 'Tutorial' : `${place}, entry ${totals.entries}`;
}
