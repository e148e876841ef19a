import type { Ruling } from '../commands.ts';
import { ITEMS } from '../content/items.ts';
import type { ItemKind } from '../state/kinds.ts';
import { LOADOUT_SIZE, type State } from '../state.ts';

const NO_SUCH_LOADOUT = 'The loadouts are 1, 2 and 3.';

export function switchLoadout({ player }: State, loadout: number): Ruling {
  if (!player.loadouts[loadout - 1]) {
    return NO_SUCH_LOADOUT;
  }
  if (player.current === loadout - 1) {
    return `You are already using loadout ${loadout}.`;
  }
  return (step) => step.emit({ type: 'loadoutSwitched', loadout });
}

export function equip({ player }: State, item: ItemKind, loadout: number): Ruling {
  const items = player.loadouts[loadout - 1];
  if (!items) {
    return NO_SUCH_LOADOUT;
  }
  if (!player.inventory[item]) {
    return `You have no ${ITEMS[item].name}.`;
  }
  if (items.includes(item)) {
    return `The ${ITEMS[item].name} is already in loadout ${loadout}.`;
  }
  if (items.length >= LOADOUT_SIZE) {
    return `A loadout holds ${LOADOUT_SIZE} items at most.`;
  }
  return (step) => step.emit({ type: 'equipped', item, loadout });
}

export function unequip({ player }: State, item: ItemKind, loadout: number): Ruling {
  const items = player.loadouts[loadout - 1];
  if (!items) {
    return NO_SUCH_LOADOUT;
  }
  if (!items.includes(item)) {
    return `The ${ITEMS[item].name} is not in loadout ${loadout}.`;
  }
  return (step) => step.emit({ type: 'unequipped', item, loadout });
}
