// What the hero buys, which cards it takes, and when it uses an item.
import type { Command } from '@runelog/core';
import { ITEMS } from '../content/shop.ts';
import { canBeStruck } from '../mechanics/foes/struck.ts';
import { buy, cure } from '../mechanics/shop.ts';
import { skillsOf } from '../queries.ts';
import type { AbilityId } from '../state/knight.ts';
import { grown, overlap } from '../state/space.ts';
import type { CurseId, ItemId, UpgradeId, WareId } from '../state/tower.ts';
import type { State } from '../state.ts';

const WORST_CURSES: readonly CurseId[] = ['blunt', 'frail', 'sluggish', 'heavy'];
const BEST_UPGRADES: readonly UpgradeId[] = ['sword', 'vigour', 'armour'];
const BEST_CARDS: readonly AbilityId[] = [
  'fury',
  'reach',
  'mend',
  'fireball',
  'quake',
  'ward',
  'leech',
  'thorns',
  'dash',
  'spring',
];

/** Cures, then food for the climb if it can afford an upgrade too, then upgrades in step. */
export function purchase(state: State): Command | undefined {
  const { upgrades } = state;
  const curse = WORST_CURSES.find((each) => typeof cure(state, each) !== 'string');
  if (curse) {
    return ['cure', curse];
  }
  const lowestFirst = BEST_UPGRADES.toSorted((one, other) => upgrades[one] - upgrades[other]);
  const supplies: WareId[] = upgrades.sword > 0 ? ['feast'] : [];
  const wishes: WareId[] = [...supplies, ...lowestFirst, 'slot', 'fish'];
  const ware = wishes.find((each) => typeof buy(state, each) !== 'string');
  return ware && ['buy', ware];
}

export function bestCard({ cards }: State): Command {
  const best = BEST_CARDS.find((ability) => cards.includes(ability)) as AbilityId;
  return ['pick', cards.indexOf(best) + 1];
}

const DESPERATE_HP = 25;

function isHungry({ knight: { hp, maxHp } }: State, food: 'fish' | 'feast'): boolean {
  return hp < maxHp && (hp <= DESPERATE_HP || maxHp - hp >= ITEMS[food].hp);
}

const IS_NEEDED: Readonly<Record<ItemId, (state: State) => boolean>> = {
  fish: (state) => isHungry(state, 'fish'),
  feast: (state) => isHungry(state, 'feast'),
  milk: (state) => skillsOf(state).length > 0 && state.knight.mp < state.knight.maxMp / 4,
  bomb: ({ room, foes, knight }) =>
    room.goal === 'boss' &&
    foes.some((foe) => canBeStruck(foe) && overlap(foe, grown(knight, ITEMS.bomb.radius))),
};

export function itemUse(state: State): Command | undefined {
  const slot = state.slots.findIndex((item) => item !== 'empty' && IS_NEEDED[item](state));
  return slot >= 0 && state.knight.hp > 0 ? ['use', slot + 1] : undefined;
}
