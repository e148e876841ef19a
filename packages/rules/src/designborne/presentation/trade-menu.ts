import { type Choice, capitalised, type Menu, play } from '@runelog/core';
import { deal } from '../../shared/presentation/choices.ts';
import { ITEMS } from '../content/items.ts';
import { carried, enemiesAround, kindsIn } from '../queries.ts';
import type { ItemKind, State } from '../state.ts';
import { itemIcon } from './looks.ts';
import { itemInWords, twistInWords } from './wording.ts';

/** A deal's key never changes, whatever the player carries. */
const KEYS: Record<'buy' | 'sell', Partial<Record<ItemKind, string>>> = {
  buy: { vial: 'a', flask: 'b', knife: 'c', broadsword: 'd' },
  sell: { vial: 'A', flask: 'B', knife: 'C', broadsword: 'D', hammer: 'E', bloodberry: 'F' },
};

function dealChoices(
  state: State,
  side: 'buy' | 'sell',
  items: readonly ItemKind[],
): Choice<State>[] {
  return items.flatMap((item): Choice<State> | [] => {
    const offer = ITEMS[item][side];
    const held = carried(state, item);
    if (!offer) {
      return [];
    }
    const isInReach = side === 'buy' ? state.player.runes >= offer.price : held > 0;
    return deal([side, item], offer.price, isInReach, {
      key: KEYS[side][item],
      icon: itemIcon(item),
      label: `${capitalised(side)} ${ITEMS[item].name}${held > 0 ? ` (have ${held})` : ''}`,
      detail: `${itemInWords(state, item)} ${twistInWords(offer, side)}`,
    });
  });
}

/** Rows keep their places as goods run out, so that a repeated Enter never trades something else. */
export function tradeMenu(state: State, listed: readonly ItemKind[] = []): Menu<State> {
  const unbanked = carried(state, 'runes');
  const goods = [...new Set([...listed, ...kindsIn(state.player.inventory)])];
  const bank: Choice<State> = {
    key: '$',
    icon: itemIcon('runes'),
    label: `Put ${unbanked} carried runes in the wallet`,
    colour: unbanked > 0 ? undefined : 'grey',
    intent: play(['use', 'runes']),
  };
  return {
    kind: 'menu',
    title: 'The traveller',
    text: `You have ${state.player.runes} runes. Each deal takes a turn.`,
    choices: [
      ...(goods.includes('runes') ? [bank] : []),
      ...dealChoices(state, 'buy', Object.keys(KEYS.buy) as ItemKind[]),
      ...dealChoices(state, 'sell', goods),
    ],
    reopen: (next) =>
      enemiesAround(next, next.player).length === 0 ? tradeMenu(next, goods) : undefined,
  };
}
