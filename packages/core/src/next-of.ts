/** The item that lies `step` on from the present one, going round at either end. */
export function nextOf<Item>(items: readonly Item[], present: Item, step: number): Item {
  return items.length > 0
    ? (items.at((items.indexOf(present) + step) % items.length) as Item)
    : present;
}
