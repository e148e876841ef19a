import type { Land } from './land.ts';

/** Levels are taken from one cell in so many. */
const CELLS_PER_SAMPLE = 7;

type ValueAt = (x: number, y: number) => number;

/** A number for each cell, which is worked out only if it is asked for. */
export interface Field {
  readonly at: ValueAt;
  /** The number that this percentage of the cells are below. */
  level(percent: number): number;
}

/** Levels are ranks, so that every seed has about as much of each terrain. */
export function fieldOf({ width, height }: Land, at: ValueAt): Field {
  const sample = new Float64Array(Math.ceil((width * height) / CELLS_PER_SAMPLE));
  for (let count = 0; count < sample.length; count += 1) {
    const index = count * CELLS_PER_SAMPLE;
    sample[count] = at(index % width, Math.floor(index / width));
  }
  sample.sort();
  return {
    at,
    level: (percent) => sample[Math.floor((sample.length * percent) / 100)] ?? Infinity,
  };
}
