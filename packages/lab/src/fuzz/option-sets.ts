import type { Game, JsonObject } from '@runelog/core';

/** How many sets of options it takes to try each value of each of the game's choices. */
export function optionSetCount({ choices = {} }: Game): number {
  return Math.max(1, ...Object.values(choices).map(({ values }) => values.length));
}

/** The options that are given, and for each other choice its value at this index, going round. */
export function optionSet({ choices }: Game, index: number, given?: JsonObject): JsonObject {
  const chosen = Object.entries(choices ?? {}).map(([name, { values }]) => [
    name,
    values[index % values.length]?.value,
  ]);
  return { ...Object.fromEntries(chosen), ...given };
}
