import type { Ruling } from '../commands.ts';
import { HIGHEST_RANK, ITEMS } from '../content/items.ts';
import { TOWN } from '../content/player.ts';
import {
  buyingPrice,
  healingPrice,
  isAt,
  rankOf,
  sellingPrice,
  trainingPrice,
} from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import type { State } from '../state.ts';
import { receive } from './loot.ts';

const NOT_AT_SHOP = 'You are not at the shop.';
const NOT_AT_HEALER = 'You are not at the healer.';

function atPrice({ player }: State, price: number, ruling: Ruling): Ruling {
  return player.gold < price ? `That costs ${price} gold, and you have ${player.gold}.` : ruling;
}

export function buy(state: State, item: ItemKind): Ruling {
  const offered = state.stock.find(({ kind }) => kind === item);
  if (!isAt(state, state.world.town.shop)) {
    return NOT_AT_SHOP;
  }
  if (!offered) {
    return `The shop has no ${ITEMS[item].name}.`;
  }
  if (rankOf(state.player, item) >= HIGHEST_RANK) {
    return `Your ${ITEMS[item].name} can be made no better.`;
  }
  const price = buyingPrice(item);
  return atPrice(state, price, (step) => {
    step.emit({ type: 'bought', id: offered.id, item, price });
    receive(step, offered, 'bought');
  });
}

export function sell(state: State, item: ItemKind): Ruling {
  const owned = state.player.inventory[item];
  if (!isAt(state, state.world.town.shop)) {
    return NOT_AT_SHOP;
  }
  if (!owned) {
    return `You have no ${ITEMS[item].name}.`;
  }
  return (step) => step.emit({ type: 'sold', item, price: sellingPrice(item, owned.rank) });
}

export function seeHealer(state: State): Ruling {
  if (!isAt(state, state.world.town.healer)) {
    return NOT_AT_HEALER;
  }
  if (state.player.hp === state.player.maxHp) {
    return 'You are unhurt.';
  }
  return (step) => step.emit({ type: 'treated', price: healingPrice(state) });
}

export function train(state: State): Ruling {
  if (!isAt(state, state.world.town.healer)) {
    return NOT_AT_HEALER;
  }
  const price = trainingPrice(state);
  return atPrice(state, price, (step) =>
    step.emit({ type: 'trained', price, amount: TOWN.trainingHp }),
  );
}
