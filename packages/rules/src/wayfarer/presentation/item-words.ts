import { capitalised, counted, listed } from '@runelog/core';
import { BONUSES, type Bonus, type Bonuses } from '../content/bonuses.ts';
import { type Action, RARITIES, type Shape } from '../content/item-rows.ts';
import { ITEMS } from '../content/items.ts';
import { actionAtRank, bonusesAtRank, isActive, rankOf } from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import type { Loot, Player } from '../state.ts';

const SHAPES: Readonly<Record<Shape, string>> = {
  single: '',
  line: 'in a line',
  cross: '+4 beside',
  burst: '3x3',
  ring: 'all around',
  self: 'yourself',
  leap: 'leap',
};

export function rankedName(item: ItemKind, rank: number): string {
  return rank > 0 ? `${ITEMS[item].name} +${rank}` : ITEMS[item].name;
}

export function ownedName(player: Player, item: ItemKind): string {
  return rankedName(item, rankOf(player, item));
}

export function rarityOf(item: ItemKind): string {
  return RARITIES[ITEMS[item].rarity].name;
}

export function lootInWords({ items, gold, blessing }: Loot): string {
  return listed([
    ...(blessing > 0 ? [`a shrine (+${blessing} HP)`] : []),
    ...items.map(({ kind }) => ITEMS[kind].name),
    ...(gold > 0 ? [`${gold} gold`] : []),
  ]);
}

export function bonusAmount(bonus: Bonus, amount: number): string {
  return `${amount > 0 ? '+' : ''}${amount}${BONUSES[bonus].unit}`;
}

export function bonusEntries(bonuses: Bonuses): [Bonus, number][] {
  return Object.entries(bonuses) as [Bonus, number][];
}

function effectOf({ heal, inflicts, push }: Action): string {
  if (inflicts) {
    return `${inflicts.status} for ${inflicts.turns}`;
  }
  if (push) {
    return `${push > 0 ? 'pushes' : 'pulls'} ${Math.abs(push)}`;
  }
  return heal ? `heals ${heal}` : '';
}

/** An action's numbers by name. One that it lacks is empty. */
export function figuresOf(action: Action): Record<string, string> {
  const { damage, element, range, shape, cooldown, ranged } = action;
  const manner = ranged ? 'ranged' : 'melee';
  const reach = shape === 'ring' || shape === 'self' ? '' : `${range}`;
  return {
    Damage: damage > 0 ? `${damage} ${element === 'physical' ? manner : element}` : '',
    Reach: [reach, SHAPES[shape]].filter(Boolean).join(' '),
    Cooldown: cooldown > 0 ? counted(cooldown, 'turn') : '',
    Effect: effectOf(action),
  };
}

export function numbersInWords(item: ItemKind, rank: number): string {
  const figures = isActive(item)
    ? Object.entries(figuresOf(actionAtRank(item, rank)))
    : bonusEntries(bonusesAtRank(item, rank)).map(([bonus, amount]) => [
        BONUSES[bonus].label,
        bonusAmount(bonus, amount),
      ]);
  const said = figures.flatMap(([name, value]) => (value ? `${name} ${value}` : []));
  return `${capitalised(said.join(', ').toLowerCase())}.`;
}

export function aboutItem(item: ItemKind): string {
  return `${rarityOf(item)}, ${isActive(item) ? 'active' : 'passive'}. ${ITEMS[item].text}`;
}
