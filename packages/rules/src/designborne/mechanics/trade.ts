import type { Ruling } from '../commands.ts';
import { ITEMS, type Offer, type Twist } from '../content/items.ts';
import type { Deal, Step } from '../events.ts';
import { isBesideTraveller } from '../queries.ts';
import { type ItemKind, type State, TRAVELLER_ID } from '../state.ts';
import { missingItem } from './items.ts';
import { endFocusIfDisarmed } from './skills.ts';

const NO_TRAVELLER = 'You must stand next to the traveller to trade.';

/** The twist, if the dice give it. Its draw has a label such as `knife-swindle`. */
function rollTwist(step: Step, item: ItemKind, { twist }: Offer): Twist | undefined {
  const happens = twist && step.chance(`${item}-${twist.deal}`, TRAVELLER_ID, twist.percent);
  return happens ? twist : undefined;
}

function termsOf(offer: Offer, twist: Twist | undefined): { price: number; deal: Deal } {
  return twist && twist.deal !== 'swindle'
    ? { price: twist.price, deal: twist.deal }
    : { price: offer.price, deal: 'fair' };
}

export function buy(state: State, item: ItemKind): Ruling {
  const offer = ITEMS[item].buy;
  if (!isBesideTraveller(state)) {
    return NO_TRAVELLER;
  }
  if (!offer) {
    return `The traveller has no ${ITEMS[item].name} for sale.`;
  }
  return (step) => {
    const twist = rollTwist(step, item, offer);
    const { price, deal } = termsOf(offer, twist);
    if (step.state.player.runes < price) {
      step.emit({ type: 'purchaseFailed', item, price, deal });
    } else if (twist?.deal === 'swindle') {
      step.emit({ type: 'purchaseSwindled', item, price });
    } else {
      step.emit({ type: 'bought', item, price, deal });
    }
  };
}

export function sell(state: State, item: ItemKind): Ruling {
  const offer = ITEMS[item].sell;
  if (!isBesideTraveller(state)) {
    return NO_TRAVELLER;
  }
  if (!offer) {
    return `The traveller will not buy your ${ITEMS[item].name}.`;
  }
  return (
    missingItem(state, item) ??
    ((step) => {
      const twist = rollTwist(step, item, offer);
      if (twist?.deal === 'swindle') {
        const taken = Math.min(twist.takes ?? 0, step.state.player.runes);
        step.emit({ type: 'saleSwindled', item, taken });
      } else {
        step.emit({ type: 'sold', item, ...termsOf(offer, twist) });
      }
      endFocusIfDisarmed(step);
    })
  );
}
