import { Distribution, type Estimate, pairedChange, proportion, type Spread } from './figures.ts';
import type { GameResult } from './play.ts';

export interface Summary {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  readonly unfinished: number;
  /** Of all the games together. */
  readonly steps: number;
  readonly winRate: Estimate;
  /** In steps. */
  readonly length: Spread;
  /** The commonest first, each with the seed of a game that it ended. */
  readonly causes: readonly { cause: string; games: number; seed: string }[];
  readonly scores: Record<string, Spread>;
  /** The unfinished games that a fault or a stuck bot ended, and the first of them. */
  readonly faulty: { games: number; seed?: string; problem?: string };
}

/** The other rules' figure less the first rules', seed by seed. */
export interface PairedDifference {
  /** Seeds that only the other rules win, and that only the first do. */
  readonly gained: number;
  readonly lost: number;
  readonly winRate: Estimate;
  readonly length: Estimate;
  readonly scores: Record<string, Estimate>;
}

class Distributions {
  readonly #byName = new Map<string, Distribution>();

  add(name: string, value: number): void {
    const distribution = this.#byName.get(name) ?? new Distribution();
    this.#byName.set(name, distribution);
    distribution.add(value);
  }

  map<Figure>(figureOf: (spread: Spread) => Figure): Record<string, Figure> {
    return Object.fromEntries(
      [...this.#byName].map(([name, { spread }]) => [name, figureOf(spread)]),
    );
  }
}

export class Summariser {
  readonly #outcomes = { won: 0, lost: 0, playing: 0 };
  readonly #length = new Distribution();
  readonly #scores = new Distributions();
  readonly #causes = new Map<string, { cause: string; games: number; seed: string }>();
  #faulty: Summary['faulty'] = { games: 0 };
  #steps = 0;

  add({ seed, outcome, steps, problem, cause, scores }: GameResult): void {
    this.#outcomes[outcome] += 1;
    this.#steps += steps;
    this.#length.add(steps);
    for (const [name, value] of Object.entries(scores)) {
      this.#scores.add(name, value);
    }
    if (cause !== undefined) {
      const known = this.#causes.get(cause) ?? { cause, games: 0, seed };
      this.#causes.set(cause, { ...known, games: known.games + 1 });
    }
    if (problem !== undefined) {
      this.#faulty = { seed, problem, ...this.#faulty, games: this.#faulty.games + 1 };
    }
  }

  get summary(): Summary {
    const { won, lost, playing: unfinished } = this.#outcomes;
    const games = won + lost + unfinished;
    return {
      games,
      won,
      lost,
      unfinished,
      steps: this.#steps,
      winRate: proportion(won, games),
      length: this.#length.spread,
      causes: [...this.#causes.values()].sort((left, right) => right.games - left.games),
      scores: this.#scores.map((spread) => spread),
      faulty: this.#faulty,
    };
  }
}

export class PairSummariser {
  readonly #length = new Distribution();
  readonly #scores = new Distributions();
  #pairs = 0;
  #gained = 0;
  #lost = 0;

  add(first: GameResult, other: GameResult): void {
    const change = Number(other.outcome === 'won') - Number(first.outcome === 'won');
    this.#pairs += 1;
    this.#gained += Number(change > 0);
    this.#lost += Number(change < 0);
    this.#length.add(other.steps - first.steps);
    for (const [name, value] of Object.entries(first.scores)) {
      if (other.scores[name] !== undefined) {
        this.#scores.add(name, other.scores[name] - value);
      }
    }
  }

  get difference(): PairedDifference {
    return {
      gained: this.#gained,
      lost: this.#lost,
      winRate: pairedChange(this.#gained, this.#lost, this.#pairs),
      length: this.#length.spread.mean,
      scores: this.#scores.map(({ mean }) => mean),
    };
  }
}
