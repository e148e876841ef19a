import type { Best } from '@runelog/core';
import type { State } from './state.ts';

/** Points for enemies and temples, and one for each piece of gold found. */
export function scoreOf({ tally }: State): number {
  return tally.points + tally.goldFound;
}

export function stats(state: State): Record<string, number> {
  const { turn, tally, player } = state;
  return {
    score: scoreOf(state),
    turns: turn,
    worlds: tally.temples,
    kills: tally.kills,
    lairs: tally.shrines,
    gold: player.gold,
    goldFound: tally.goldFound,
    itemsFound: tally.itemsFound,
    damageDealt: tally.damageDealt,
    damageTaken: tally.damageTaken,
    combos: tally.combos,
    switches: tally.switches,
    maxHp: player.maxHp,
  };
}

export const BESTS: readonly Best[] = [
  { label: 'Highest score', stat: 'score', seeks: 'most' },
  { label: 'Most temples won', stat: 'worlds', seeks: 'most' },
  { label: 'Most kills', stat: 'kills', seeks: 'most' },
  { label: 'Fewest turns to win', stat: 'turns', seeks: 'fewest', needsWin: true },
];

export function progress({ world, turn }: State): string {
  return `${world.name} (world ${world.depth}), turn ${turn}`;
}
