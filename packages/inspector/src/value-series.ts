import { FileError, type Game, type Log, Playback } from '@runelog/core';
import { isContainer, type StatePath, valueAt } from './state-path.ts';

/** From this step on the value is so, or is absent. */
export interface SeriesPoint {
  readonly step: number;
  readonly value: number | null;
}

export interface ValueSeries {
  /** What is plotted: a number itself, how many members there are, or an index into `words`. */
  readonly measure: 'number' | 'size' | 'word';
  readonly words: readonly string[];
  /** The first step, the last, and the changes between. */
  readonly points: readonly SeriesPoint[];
  /** Some changes are left out, so the value is known only at the points themselves. */
  readonly isThinned: boolean;
  /** Why it stops short of the log's end, if it does. */
  readonly problem?: string;
}

const STRETCHES = 1500;
const MOST_POINTS = STRETCHES * 6;
const MOST_WORDS = 24;
const OTHER_WORD = '(other)';

/** Turns values into numbers. The first that is there decides how. */
class Gauge {
  measure: ValueSeries['measure'] | undefined;
  readonly words: string[] = [];

  read(value: unknown): number | null {
    if (value === undefined || value === null) {
      return null;
    }
    if (typeof value === 'number') {
      return this.#isOf('number') ? value : null;
    }
    if (isContainer(value)) {
      return this.#isOf('size') ? Object.keys(value).length : null;
    }
    return this.#isOf('word') ? this.#indexOf(String(value)) : null;
  }

  #isOf(measure: ValueSeries['measure']): boolean {
    this.measure ??= measure;
    return this.measure === measure;
  }

  #indexOf(word: string): number {
    const { words } = this;
    const kept = words.length < MOST_WORDS || words.includes(word) ? word : OTHER_WORD;
    return words.includes(kept) ? words.indexOf(kept) : words.push(kept) - 1;
  }
}

/** Keeps the lowest, the highest and the last of each stretch, so that no spike is lost. */
function thinned(points: readonly SeriesPoint[]): SeriesPoint[] {
  const first = points[0]?.step ?? 0;
  const grain = ((points.at(-1)?.step ?? 0) - first) / STRETCHES;
  const stretches: SeriesPoint[][] = Array.from({ length: STRETCHES + 1 }, () => []);
  for (const point of points) {
    stretches[Math.floor((point.step - first) / grain)]?.push(point);
  }
  return stretches.flatMap((stretch) => {
    const ranked = stretch
      .filter(({ value }) => value !== null)
      .sort((one, other) => Number(one.value) - Number(other.value));
    const kept = [points[0], ranked[0], ranked.at(-1), stretch.at(-1)];
    return stretch.filter((point) => kept.includes(point));
  });
}

/** A value after each step of a run, in bounded memory. */
export function valueSeries(
  log: Log,
  game: Game,
  path: StatePath,
  onProgress?: (fraction: number) => void,
): ValueSeries {
  const playback = new Playback(log, game);
  const gauge = new Gauge();
  let points: SeriesPoint[] = [];
  let isThinned = false;
  let problem: string | undefined;
  try {
    while (playback.skim()) {
      const value = gauge.read(valueAt(playback.state, path));
      if (
        value !== points.at(-1)?.value &&
        points.push({ step: playback.n, value }) > MOST_POINTS
      ) {
        points = thinned(points);
        isThinned = true;
      }
      onProgress?.(playback.reader.offset / log.source.size);
    }
  } catch (error) {
    if (!(error instanceof FileError)) {
      throw error;
    }
    problem = error.message;
  }
  const latest = points.at(-1);
  if (latest && latest.step < playback.n) {
    points.push({ ...latest, step: playback.n });
  }
  return { measure: gauge.measure ?? 'number', words: gauge.words, points, isThinned, problem };
}
