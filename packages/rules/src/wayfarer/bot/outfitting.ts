import type { Command } from '../commands.ts';
import { HIGHEST_RANK } from '../content/items.ts';
import { buyingPrice, rankOf, sellingPrice, trainingPrice } from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import { LOADOUT_SIZE, type State } from '../state.ts';

/** What each loadout would hold, best first: for close quarters, for shooting, and for the storm. */
// biome-ignore format: a list reads best as a paragraph
const WISHES: readonly (readonly ItemKind[])[] = [
  ['salve', 'flamebrand', 'sword', 'maul', 'plate', 'fang', 'mail', 'whirlaxe', 'leechstone',
    'dagger', 'lance', 'hook', 'thornmail', 'leather', 'spear', 'buckler', 'snarecharm', 'staff'],
  ['salve', 'bow', 'meteor', 'blizzard', 'quiver', 'crossbow', 'firewand', 'oil', 'snarecharm',
    'net', 'frostwand', 'sling', 'emberring', 'brandmark', 'leather', 'spyglass', 'cloak', 'staff'],
  ['salve', 'sparkrod', 'waterskin', 'stormring', 'thunderhorn', 'frostwand', 'blizzard', 'sword',
    'leather', 'blightpot', 'hourglass', 'buckler', 'sling', 'bow', 'staff', 'spyglass', 'dagger'],
];

/** The ward to wear against each world's boss. */
const WARDS: readonly (readonly ItemKind[])[] = [[], ['frostward'], ['fireward']];

const WANTED = new Set([...WISHES, ...WARDS].flat());

function wishedFor({ player, world }: State, index: number): ItemKind[] {
  const ward = index === 0 ? [] : (WARDS[world.depth - 1] ?? []);
  const wishes = [...ward, ...(WISHES[index] ?? [])];
  return wishes.filter((item) => player.inventory[item]).slice(0, LOADOUT_SIZE);
}

/** The next change that brings the loadouts nearer to the wishes. */
export function refit(state: State): Command | undefined {
  for (const [index, items] of state.player.loadouts.entries()) {
    const wished = wishedFor(state, index);
    const unwanted = items.find((item) => !wished.includes(item));
    const missing = wished.find((item) => !items.includes(item));
    if (unwanted) {
      return ['unequip', unwanted, index + 1];
    }
    if (missing) {
      return ['equip', missing, index + 1];
    }
  }
  return undefined;
}

/** What to do next at the shop: sell what is never worn, and buy what is wished for early. */
export function bargain(state: State): Command | undefined {
  const { player, stock } = state;
  const junk = (Object.keys(player.inventory) as ItemKind[]).find(
    (item) => !WANTED.has(item) && sellingPrice(item, rankOf(player, item)) > 0,
  );
  if (junk) {
    return ['sell', junk];
  }
  const isPrized = (item: ItemKind): boolean =>
    WISHES.some((wishes) => wishes.slice(0, LOADOUT_SIZE - 2).includes(item));
  const offer = stock.find(
    ({ kind }) =>
      isPrized(kind) && buyingPrice(kind) <= player.gold && rankOf(player, kind) < HIGHEST_RANK,
  );
  return offer && ['buy', offer.kind];
}

/** What to do next at the healer. */
export function treatment(state: State): Command | undefined {
  const { player } = state;
  if (player.wounds > 0) {
    return ['heal'];
  }
  return player.gold >= trainingPrice(state) ? ['train'] : undefined;
}
