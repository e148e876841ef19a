import { type Choice, counted, type Menu, say } from '@runelog/core';
import { deal } from '../../shared/presentation/choices.ts';
import { ITEMS } from '../content/items.ts';
import { TOWN } from '../content/player.ts';
import {
  buyingPrice,
  healingPrice,
  ownedItems,
  rankOf,
  sellingPrice,
  trainingPrice,
} from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import type { State } from '../state.ts';
import { spareItems } from './inventory.ts';
import { newOffer, ownedOffer } from './tooltip.ts';

const purse = ({ player }: State): string => `You have ${player.gold} gold.`;

/** It keeps the row of what has gone, so that a repeated Enter never trades something else. */
function gone(item: ItemKind, fate: string): Choice<State> {
  const label = ITEMS[item].name;
  return { label, value: fate, colour: 'shadow', intent: say(`The ${label} is ${fate}.`) };
}

function sellingMenu(state: State, listed = ownedItems(state.player)): Menu<State> {
  const { player } = state;
  const spare = spareItems(player);
  const choices = listed.map((item) => {
    if (!player.inventory[item]) {
      return gone(item, 'sold');
    }
    const offer = ownedOffer(state, item);
    const label = spare.includes(item) ? offer.label : `${offer.label} (in a loadout)`;
    const price = sellingPrice(item, rankOf(player, item));
    return deal(['sell', item], price, true, { ...offer, label });
  });
  return {
    kind: 'menu',
    title: 'Sell',
    text: purse(state),
    choices,
    reopen: (next) => sellingMenu(next, listed),
  };
}

export function shopMenu(state: State, listed = state.stock): Menu<State> {
  const wares = listed.map(({ id, kind }) => {
    const price = buyingPrice(kind);
    return state.stock.some((item) => item.id === id)
      ? deal(['buy', kind], price, state.player.gold >= price, newOffer(state, kind))
      : gone(kind, 'sold out');
  });
  return {
    kind: 'menu',
    title: `The shop at ${state.world.town.name}`,
    text: purse(state),
    choices: [...wares, { key: 's', label: 'Sell...', intent: sellingMenu(state) }],
    reopen: (next) => shopMenu(next, listed),
  };
}

export function healerMenu(state: State): Menu<State> {
  const { hp, maxHp, wounds, gold } = state.player;
  const price = trainingPrice(state);
  return {
    kind: 'menu',
    title: 'The healer',
    text: `${purse(state)} HP ${hp}/${maxHp}, with ${counted(wounds, 'wound')}.`,
    choices: [
      deal(['heal'], healingPrice(state), hp < maxHp, {
        label: 'Be healed',
        detail: 'Closes every wound. The healer takes no more than you have.',
      }),
      deal(['train'], price, gold >= price, {
        label: `Train for ${TOWN.trainingHp} more HP`,
        detail: 'It lasts for good, and costs more each time.',
      }),
    ],
    reopen: healerMenu,
  };
}
