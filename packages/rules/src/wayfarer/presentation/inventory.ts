import { type Choice, type Intent, type Menu, play, type Shortcut } from '@runelog/core';
import { inventoryOf } from '../../shared/presentation/choices.ts';
import { isActive, isHunted, ownedItems, wielded } from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import { LOADOUT_SIZE, type Player, type State } from '../state.ts';
import { useItem } from './aiming.ts';
import { rarityOf } from './item-words.ts';
import { LOADOUT_INDICES, loadoutNames } from './loadouts.ts';
import { ownedOffer } from './tooltip.ts';

function holds(player: Player, index: number, item: ItemKind): boolean {
  return player.loadouts[index]?.includes(item) ?? false;
}

/** Those that no loadout holds. */
export function spareItems(player: Player): ItemKind[] {
  const held = new Set(player.loadouts.flat());
  return ownedItems(player).filter((item) => !held.has(item));
}

function toggle(player: Player, index: number, item: ItemKind): Shortcut<State> {
  const isHeld = holds(player, index, item);
  return {
    key: `${index + 1}`,
    label: isHeld ? 'take out' : 'put in',
    intent: play([isHeld ? 'unequip' : 'equip', item, index + 1]),
  };
}

function fullness(player: Player, index: number): string {
  return `${player.loadouts[index]?.length}/${LOADOUT_SIZE}`;
}

function itemMenu(state: State, item: ItemKind): Menu<State> {
  const { player } = state;
  const { label, detail, table } = ownedOffer(state, item);
  const names = loadoutNames(player);
  const toggles = LOADOUT_INDICES.map((index) => ({
    ...toggle(player, index, item),
    label: `${holds(player, index, item) ? 'Take out of' : 'Put in'} loadout ${index + 1}`,
    value: `${names[index]}, ${fullness(player, index)}`,
  }));
  const isUsable = isActive(item) && wielded(player).includes(item);
  const uses = isUsable ? [{ key: 'u', label: 'Use', intent: useItem(state, item) }] : [];
  return {
    kind: 'menu',
    title: label,
    text: detail,
    choices: [...toggles, ...uses].map((choice) => ({ ...choice, table })),
    reopen: (next) => (isHunted(next) ? undefined : itemMenu(next, item)),
  };
}

function itemChoice(state: State, item: ItemKind): Choice<State> {
  const { player } = state;
  const marks = LOADOUT_INDICES.map((index) => (holds(player, index, item) ? index + 1 : '-'));
  return {
    ...ownedOffer(state, item),
    value: `${rarityOf(item)}  ${marks.join(' ')}`,
    shortcuts: LOADOUT_INDICES.map((index) => toggle(player, index, item)),
    intent: itemMenu(state, item),
  };
}

function contents(state: State): Omit<Menu<State>, 'kind' | 'title'> {
  const { player } = state;
  const counts = LOADOUT_INDICES.map((index) => fullness(player, index)).join(', ');
  const cost = isHunted(state) ? 'A change takes a turn.' : `In use: ${player.current + 1}.`;
  return {
    text: `Loadouts hold ${counts}. ${cost}`,
    choices: ownedItems(player).map((item) => itemChoice(state, item)),
    reopen(next) {
      const menu = inventoryOf(contents(next));
      return menu.kind === 'menu' && !isHunted(next) ? menu : undefined;
    },
  };
}

/** It opens on an item that has yet to be given a place. */
export function inventoryMenu(state: State): Intent<State> {
  const [spare] = spareItems(state.player);
  const selected = spare && ownedItems(state.player).indexOf(spare);
  return inventoryOf({ ...contents(state), selected });
}
