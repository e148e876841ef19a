export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((left, right) => left - right);
  return sorted[Math.floor((values.length * percent) / 100)] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The results of so many rounds, or of as many as begin within `mostMs`. */
export async function repeated<Result>(
  rounds: number,
  round: (index: number) => Result | Promise<Result>,
  mostMs = Infinity,
): Promise<Result[]> {
  const results: Result[] = [];
  const deadline = performance.now() + mostMs;
  do {
    results.push(await round(results.length));
  } while (results.length < rounds && performance.now() < deadline);
  return results;
}

/** A step for each round, spread evenly, since a seek costs more the further it is past a checkpoint. */
export function stepFor(round: number, steps: number): number {
  const goldenRatio = 0.618;
  return 1 + Math.floor((((round + 1) * goldenRatio) % 1) * steps);
}
