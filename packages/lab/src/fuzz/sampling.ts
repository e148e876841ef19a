import type { BotDice } from '@runelog/core';

const GRAIN = 1_000_000;

export function weightedPick<Item>(
  dice: BotDice,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item | undefined {
  const weights = items.map(weightOf);
  let mark = (weights.reduce((total, weight) => total + weight, 0) * dice.roll(GRAIN)) / GRAIN;
  return items.find((_item, index) => {
    mark -= weights[index] ?? 0;
    return mark < 0;
  });
}

/** Reservoir sampling: of the `offered` items so far, each is as likely to be kept as any other. */
export function keepSample<Item>(
  dice: BotDice,
  kept: Item[],
  most: number,
  offered: number,
  item: Item,
): void {
  const slot = offered <= most ? offered - 1 : dice.roll(offered);
  if (slot < most) {
    kept[slot] = item;
  }
}
