import type { Best } from '@runelog/core';
import { sum } from '../shared/numbers.ts';
import { ENEMIES } from './content/enemies.ts';
import { livingHeroes } from './queries.ts';
import { ENEMY_KINDS, type State } from './state.ts';

const POINTS_PER_THREAT = 50;
const POINTS_PER_SURVIVOR = 100;

export function scoreOf(state: State): number {
  const threat = sum(ENEMY_KINDS.map((kind) => (state.kills[kind] ?? 0) * ENEMIES[kind].threat));
  const survivors = state.phase === 'won' ? livingHeroes(state) : [];
  return threat * POINTS_PER_THREAT + sum(survivors.map(({ hp }) => POINTS_PER_SURVIVOR + hp));
}

export function stats(state: State): Record<string, number> {
  const heroes = livingHeroes(state);
  return {
    score: scoreOf(state),
    battlesWon: state.battlesWon,
    turns: state.totals.turns,
    kills: sum(Object.values(state.kills)),
    survivors: heroes.length,
    hp: sum(heroes.map(({ hp }) => hp)),
    spells: state.totals.spells,
    damageDealt: state.totals.dealt,
    damageTaken: state.totals.taken,
  };
}

export const BESTS: readonly Best[] = [
  { label: 'Highest score', stat: 'score', seeks: 'most' },
  { label: 'Most battles won', stat: 'battlesWon', seeks: 'most' },
  { label: 'Fewest turns to win', stat: 'turns', seeks: 'fewest', needsWin: true },
];

export function progress({ phase, battles, battlesWon }: State): string {
  const battle = battles > 1 ? `battle ${battlesWon + 1} of ${battles}` : 'battle';
  return {
    mustering: 'choosing the party',
    fighting: `in ${battle}`,
    resting: `resting before ${battle}`,
    won: 'victorious',
    lost: `fallen in ${battle}`,
  }[phase];
}
