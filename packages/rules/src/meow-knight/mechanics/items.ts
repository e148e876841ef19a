import type { Ruling } from '../commands.ts';
import { ITEMS } from '../content/shop.ts';
import type { Step } from '../events.ts';
import { grown } from '../state/space.ts';
import type { ItemId } from '../state/tower.ts';
import type { State } from '../state.ts';
import { healKnight, restoreMp } from './harm.ts';
import { explode } from './shots.ts';

function effectOf({ knight }: State, item: ItemId): Ruling {
  if (item === 'bomb') {
    const { radius, damage } = ITEMS.bomb;
    return (step) => explode(step, grown(knight, radius), 'knight', damage, item);
  }
  if (item === 'milk') {
    return knight.mp < knight.maxMp
      ? (step) => restoreMp(step, ITEMS.milk.mp, item)
      : 'Your MP is full.';
  }
  return knight.hp < knight.maxHp
    ? (step) => healKnight(step, ITEMS[item].hp, item)
    : 'Your HP is full.';
}

export function use(state: State, slot: number): Ruling {
  const item = state.slots[slot - 1];
  if (state.phase !== 'room' || state.knight.hp === 0) {
    return 'You cannot use an item now.';
  }
  if (item === undefined || item === 'empty') {
    return item ? `Slot ${slot} is empty.` : `You have no slot ${slot}.`;
  }
  const effect = effectOf(state, item);
  if (typeof effect === 'string') {
    return effect;
  }
  return (step: Step) => {
    step.emit({ type: 'itemUsed', item, slot });
    effect(step);
  };
}
