interface Thing {
  readonly id: number;
}

/** The first place in a list, ordered by `keyOf`, whose key is at least `key`. */
export function firstFrom<Item>(
  items: readonly Item[],
  key: number,
  keyOf: (item: Item) => number,
): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle] as Item) < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const idOf = ({ id }: Thing): number => id;

/** The item with this id, if it is still in its list, which is in the order of its ids. */
export function findById<Item extends Thing>(items: readonly Item[], id: number): Item | undefined {
  const item = items[firstFrom(items, id, idOf)];
  return item?.id === id ? item : undefined;
}

export function byId<Item extends Thing>(items: readonly Item[], id: number): Item {
  const item = findById(items, id);
  if (!item) {
    throw new Error(`Nothing has the id ${id}`);
  }
  return item;
}

export function removeById(items: Thing[], id: number): void {
  byId(items, id);
  items.splice(firstFrom(items, id, idOf), 1);
}
