export type Scores = Record<string, number>;

export const CHART_POINTS = 40;

const BARS = '▁▂▃▄▅▆▇█';
const ASCII_BARS = '_.-=+*#@';

/** Evenly spaced samples of a run of unknown length, in bounded memory. */
export class Sampler {
  #samples: Scores[] = [];
  #every = 1;
  #offered = 0;

  /** `take` is called only for the steps that are kept. */
  offer(take: () => Scores): void {
    if (this.#offered % this.#every === 0) {
      this.#samples.push(take());
    }
    this.#offered += 1;
    if (this.#samples.length > CHART_POINTS * 4) {
      this.#samples = this.#samples.filter((_scores, index) => index % 2 === 0);
      this.#every *= 2;
    }
  }

  /** Exactly `CHART_POINTS` values for each score, from the run's start to `last`. */
  series(last: Scores): Record<string, number[]> {
    const samples = [...this.#samples, last];
    const points = Array.from(
      { length: CHART_POINTS },
      (_, point) => samples[Math.round((point * (samples.length - 1)) / (CHART_POINTS - 1))],
    );
    return Object.fromEntries(
      Object.keys(last).map((name) => [name, points.map((scores) => scores?.[name] ?? 0)]),
    );
  }
}

export function sparkline(values: readonly number[], isAscii = false): string {
  const bars = isAscii ? ASCII_BARS : BARS;
  const lowest = Math.min(0, ...values);
  const range = Math.max(...values) - lowest || 1;
  return values
    .map((value) => bars[Math.round(((value - lowest) / range) * (bars.length - 1))])
    .join('');
}
