import { type Choice, type Menu, play, type TableRow } from '@runelog/core';
import { BONUSES } from '../content/bonuses.ts';
import { ITEMS } from '../content/items.ts';
import { inLoadout, isActive, totalsOf, wielded } from '../queries.ts';
import type { ActiveKind } from '../state/kinds.ts';
import { LOADOUT_SIZE, type Player, type State } from '../state.ts';
import { bonusAmount, bonusEntries, ownedName } from './item-words.ts';

export const LOADOUT_INDICES = [0, 1, 2] as const;

export const slotAction = (slot: number): string => `item-${slot + 1}`;
export const loadoutAction = (index: number): string => `loadout-${index + 1}`;

/** The current loadout's active items, in the order of their keys. */
export function slotsOf(player: Player): ActiveKind[] {
  return wielded(player).filter(isActive);
}

/** A loadout goes by its first item, active ones first, that no earlier loadout goes by. */
export function loadoutNames(player: Player): string[] {
  const taken: string[] = [];
  for (const items of player.loadouts) {
    const names = [...items.filter(isActive), ...items].map((item) => ITEMS[item].name);
    taken.push(names.find((name) => !taken.includes(name)) ?? names[0] ?? 'Empty');
  }
  return taken;
}

export function loadoutName(player: Player, index: number): string {
  return loadoutNames(player)[index] ?? 'Empty';
}

export function loadoutInWords(player: Player, index: number): string {
  const names = (player.loadouts[index] ?? []).map((item) => ownedName(player, item));
  return `Loadout ${index + 1}: ${names.join(', ') || 'empty'}.`;
}

/** Two bonuses to a row, since a full loadout may have many. */
function totalsTable(player: Player): TableRow[] {
  const totals = bonusEntries(totalsOf(player)).map(
    ([bonus, amount]) => `${BONUSES[bonus].label} ${bonusAmount(bonus, amount)}`,
  );
  const rows = Array.from({ length: Math.ceil(totals.length / 2) }, (_, row) => ({
    cells: totals.slice(row * 2, row * 2 + 2),
  }));
  return [{ cells: [rows.length > 0 ? 'In all' : 'No bonuses'] }, ...rows];
}

export function loadoutsMenu({ player }: State): Menu<State> {
  const choices = LOADOUT_INDICES.map(
    (index): Choice<State> => ({
      key: `${index + 1}`,
      label: `${loadoutName(player, index)}${index === player.current ? ' (in use)' : ''}`,
      value: `${player.loadouts[index]?.length}/${LOADOUT_SIZE} items`,
      detail: loadoutInWords(player, index),
      table: totalsTable(inLoadout(player, index)),
      intent: play(['switch', index + 1]),
    }),
  );
  const text = 'Only the one in use counts. Switching takes a turn.';
  return { kind: 'menu', title: 'Loadouts', text, choices, selected: player.current };
}
