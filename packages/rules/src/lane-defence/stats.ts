import type { Best } from '@runelog/core';
import { LEVELS } from './content/levels.ts';
import { TICKS_PER_SECOND } from './state/field.ts';
import type { State } from './state.ts';

const POINTS_PER_BASE_HP = 100;
const POINTS_PER_CALL_REWARD = 5;

/** Income does not count, so dragging a level out gains nothing. */
function scoreOf({ totals, phase, base }: State): number {
  const standing = phase === 'won' ? base.hp * POINTS_PER_BASE_HP : 0;
  return totals.bounty + totals.callRewards * POINTS_PER_CALL_REWARD + standing;
}

export function stats(state: State): Record<string, number> {
  const { totals } = state;
  return {
    score: scoreOf(state),
    wave: state.wave,
    seconds: Math.floor(state.tick / TICKS_PER_SECOND),
    kills: totals.killed,
    breaches: totals.arrived,
    baseHp: state.base.hp,
    towersBuilt: totals.built,
    towersLost: totals.towersLost,
    scrapEarned: totals.bounty + totals.income + totals.callRewards,
  };
}

export const BESTS: readonly Best[] = [
  { label: 'Highest score', stat: 'score', seeks: 'most' },
  { label: 'Furthest wave', stat: 'wave', seeks: 'most' },
  { label: 'Fewest seconds to win', stat: 'seconds', seeks: 'fewest', needsWin: true },
];

export function progress({ level, phase, wave, waves }: State): string {
  const stage = {
    playing: wave === 0 ? 'before the first wave' : `wave ${wave} of ${waves}`,
    won: 'held',
    lost: `overrun in wave ${wave}`,
  }[phase];
  return `${LEVELS[level].name}, ${stage}`;
}
