import type { Best } from '@runelog/core';
import { sum } from '../shared/numbers.ts';
import { MAPS } from './content/maps.ts';
import type { State } from './state.ts';

export function stats({ turn, kills, ledger, player }: State): Record<string, number> {
  return {
    turns: turn,
    hp: player.hp,
    kills: sum(Object.values(kills)),
    runes: player.runes,
    runesBanked: ledger.banked,
    runesSpent: ledger.paid,
    runesSwindled: ledger.taken,
  };
}

export const BESTS: readonly Best[] = [
  { label: 'Fewest turns to win', stat: 'turns', seeks: 'fewest', needsWin: true },
  { label: 'Most runes kept', stat: 'runes', seeks: 'most' },
  { label: 'Most kills', stat: 'kills', seeks: 'most' },
];

export function progress({ player, turn }: State): string {
  return `${MAPS[player.map].name}, turn ${turn}`;
}
