/** The normal quantile for 95% confidence. */
const Z = 1.959964;
const HISTOGRAM_BINS = 12;

export interface Estimate {
  readonly value: number;
  /** The 95% confidence interval. */
  readonly low: number;
  readonly high: number;
}

/** Wilson's score interval, which stays honest near 0 and 1 and for few games. */
export function proportion(successes: number, total: number): Estimate {
  if (total === 0) {
    return { value: 0, low: 0, high: 1 };
  }
  const centre = (successes + (Z * Z) / 2) / (total + Z * Z);
  const margin =
    (Z / (total + Z * Z)) * Math.sqrt((successes * (total - successes)) / total + (Z * Z) / 4);
  return {
    value: successes / total,
    low: Math.max(0, centre - margin),
    high: Math.min(1, centre + margin),
  };
}

/**
 * The change in a proportion over paired trials, by Agresti and Min's interval: Wald's, after half
 * a pair is added to each of the four cells. Unlike Wald's it is not empty when no pair differs.
 */
export function pairedChange(gained: number, lost: number, pairs: number): Estimate {
  const total = pairs + 2;
  const centre = (gained - lost) / total;
  const margin = (Z * Math.sqrt(gained + lost + 1 - (gained - lost) * centre)) / total;
  return {
    value: (gained - lost) / (pairs || 1),
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  };
}

export interface Spread {
  readonly mean: Estimate;
  readonly least: number;
  readonly median: number;
  readonly most: number;
  /** Bins of equal width. Each holds the values from `from` up to, but not at, `to`. */
  readonly histogram: readonly { from: number; to: number; count: number }[];
}

/** Counts each distinct value, so that a million games take no more room than their variety. */
export class Distribution {
  readonly #counts = new Map<number, number>();
  #total = 0;

  add(value: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
    this.#total += 1;
  }

  get spread(): Spread {
    const sorted = [...this.#counts].sort(([left], [right]) => left - right);
    const [least, most] = [sorted[0]?.[0] ?? 0, sorted.at(-1)?.[0] ?? 0];
    let below = 0;
    const middle = sorted.find(([, count]) => {
      below += count;
      return below * 2 >= this.#total;
    });
    return {
      mean: this.#mean(sorted),
      least,
      median: middle?.[0] ?? 0,
      most,
      histogram: binned(sorted, least, most),
    };
  }

  #mean(sorted: readonly [number, number][]): Estimate {
    const total = this.#total || 1;
    const value = sorted.reduce((sum, [item, count]) => sum + item * count, 0) / total;
    const squares = sorted.reduce((sum, [item, count]) => sum + (item - value) ** 2 * count, 0);
    const margin = Z * Math.sqrt(squares / Math.max(1, total - 1) / total);
    return { value, low: value - margin, high: value + margin };
  }
}

/** The width is 1, 2 or 5 times a power of ten, so that the edges are round. */
function binned(
  sorted: readonly [number, number][],
  least: number,
  most: number,
): Spread['histogram'] {
  const rough = Math.max(
    (most - least) / (HISTOGRAM_BINS - 1),
    sorted.every(([value]) => Number.isInteger(value)) ? 1 : 1e-9,
  );
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(least / width);
  const bins = Array.from({ length: Math.floor(most / width) - first + 1 }, (_, index) => ({
    from: (first + index) * width,
    to: (first + index + 1) * width,
    count: 0,
  }));
  for (const [value, count] of sorted) {
    (bins[Math.floor(value / width) - first] as (typeof bins)[number]).count += count;
  }
  return bins;
}
