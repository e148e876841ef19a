import { sum } from '../shared/numbers.ts';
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
