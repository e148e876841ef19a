import { type Intent, play } from '@runelog/core';
import { commands } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import { isActive } from '../queries.ts';
import { ITEM_KINDS } from '../state/kinds.ts';
import type { State } from '../state.ts';
import { useItem } from './aiming.ts';
import { travelTo } from './routines.ts';

const ITEM_VERBS = ['use', 'equip', 'unequip', 'buy', 'sell'] as const;

type ItemVerb = (typeof ITEM_VERBS)[number];

/** Takes an item by the name that the game shows, and aims one that is used with no offsets. */
export function understand(state: State, words: readonly string[]): Intent<State> | undefined {
  const [verb = '', ...rest] = words;
  const numbers = rest.filter((word) => /^-?\d+$/.test(word)).map(Number);
  const name = rest.filter((word) => !/^[+-]?\d+$/.test(word)).join(' ');
  const item = ITEM_KINDS.find((kind) => [kind, ITEMS[kind].name.toLowerCase()].includes(name));
  if (verb === 'shop' || verb === 'healer') {
    return travelTo(state, state.world.town[verb]);
  }
  if (!item || !ITEM_VERBS.includes(verb as ItemVerb) || (verb === 'use' && !isActive(item))) {
    return undefined;
  }
  if (verb === 'use' && isActive(item) && numbers.length === 0) {
    return useItem(state, item);
  }
  const isWhole = commands[verb as ItemVerb].length === numbers.length + 1;
  return isWhole ? play([verb, item, ...numbers]) : undefined;
}
