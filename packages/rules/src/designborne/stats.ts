import type { State } from './state.ts';

export function stats({ turn, kills, ledger, player }: State): Record<string, number> {
  return {
    turns: turn,
    hp: player.hp,
    kills: Object.values(kills).reduce((total, count) => total + count, 0),
    runes: player.runes,
    runesBanked: ledger.banked,
    runesSpent: ledger.paid,
    runesSwindled: ledger.taken,
  };
}
