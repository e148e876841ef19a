import type { Ruling } from '../commands.ts';
import { CURE_PRICE, CURSES, FEE, MOST_LEVELS, MOST_SLOTS, WARES } from '../content/shop.ts';
import type { Step } from '../events.ts';
import { maxHpOf, maxMpOf } from '../queries.ts';
import { type CurseId, UPGRADE_IDS, type UpgradeId, type WareId } from '../state/tower.ts';
import type { State } from '../state.ts';

export function isUpgrade(ware: WareId): ware is UpgradeId {
  return UPGRADE_IDS.some((upgrade) => upgrade === ware);
}

export function feeOf({ defeats }: State): number {
  return FEE.base + FEE.perDefeat * defeats;
}

export function priceOf({ upgrades, slots }: State, ware: WareId): number {
  const { price, priceRise = 0 } = WARES[ware];
  return price + priceRise * (isUpgrade(ware) ? upgrades[ware] : slots.length - 1);
}

/** Counted from 1, or 0 if every slot is full. */
export function freeSlotOf({ slots }: State): number {
  return slots.indexOf('empty') + 1;
}

/** Full HP and MP, as upgrades and curses now have them, and no abilities. */
export function rest(step: Step): void {
  step.emit({ type: 'knightRested', maxHp: maxHpOf(step.state), maxMp: maxMpOf(step.state) });
}

function sale(state: State, ware: WareId, price: number): Ruling {
  if (isUpgrade(ware)) {
    const level = state.upgrades[ware] + 1;
    if (level > MOST_LEVELS) {
      return `${WARES[ware].name} is at its highest level.`;
    }
    return (step) => {
      step.emit({ type: 'upgradeBought', upgrade: ware, level, price });
      rest(step);
    };
  }
  if (ware === 'slot') {
    return state.slots.length < MOST_SLOTS
      ? (step) => step.emit({ type: 'slotBought', price })
      : `You cannot have more than ${MOST_SLOTS} slots.`;
  }
  const slot = freeSlotOf(state);
  return slot > 0
    ? (step) => step.emit({ type: 'itemBought', item: ware, slot, price })
    : 'You have no free slot.';
}

function atTheCounter({ phase, gold }: State, price: number, ruling: Ruling): Ruling {
  if (phase !== 'hall') {
    return 'The shop is in the hall.';
  }
  const isTooDear = typeof ruling !== 'string' && price > gold;
  return isTooDear ? `That costs ${price} gold, and you have ${gold}.` : ruling;
}

export function buy(state: State, ware: WareId): Ruling {
  const price = priceOf(state, ware);
  return atTheCounter(state, price, sale(state, ware, price));
}

export function cure(state: State, curse: CurseId): Ruling {
  const lift = (step: Step): void => {
    step.emit({ type: 'curseCured', curse, price: CURE_PRICE });
    rest(step);
  };
  const ruling = state.curses.includes(curse) ? lift : `You are not ${CURSES[curse].name}.`;
  return atTheCounter(state, CURE_PRICE, ruling);
}
