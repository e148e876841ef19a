import {
  type FaultRecord,
  type Game,
  type Log,
  type LogRecord,
  missingStep,
  type Outcome,
  Playback,
  type StepRecord,
} from '@runelog/core';
import { increase } from '../counts.ts';
import { judgeOdds, type Odds, type Tally } from './odds.ts';
import { scoresOf } from './scores.ts';
import { CHART_POINTS, Sampler, type Scores } from './series.ts';

export interface RunStats {
  readonly log: string;
  readonly seed: string;
  readonly outcome: Outcome;
  readonly steps: number;
  readonly lastStep: number;
  readonly refused: number;
  readonly faults: number;
  readonly notes: number;
  readonly torn: boolean;
  /** The game's own figures at the end. */
  readonly scores: Scores;
}

export interface Stats {
  readonly game: string;
  readonly runs: readonly RunStats[];
  /** Each score from a run's start to its end, averaged over the runs. */
  readonly charts: Record<string, number[]>;
  /** How many events there were of each type. */
  readonly events: Record<string, number>;
  readonly odds: readonly Odds[];
}

/** What one log holds, kept apart until it has been read to its end without damage. */
class Reading {
  readonly records = new Map<string, number>();
  readonly events = new Map<string, number>();
  readonly tallies = new Map<string, Tally>();
  readonly keys = { first: Infinity, last: -1 };
  readonly #isCounted: (key: number) => boolean;

  constructor(isCounted: (key: number) => boolean) {
    this.#isCounted = isCounted;
  }

  add(record: LogRecord): void {
    increase(this.records, record.kind === 'step' && record.n === 0 ? 'start' : record.kind);
    if (record.kind === 'step') {
      for (const { type } of record.events) {
        increase(this.events, type);
      }
    }
    // A fault's draws count: leaving them out would hide the very side of a chance that fails.
    if (record.kind === 'step' || record.kind === 'fault') {
      this.#addDraws(record);
    }
  }

  #addDraws({ key, draws }: StepRecord | FaultRecord): void {
    this.keys.first = Math.min(this.keys.first, key);
    this.keys.last = key;
    for (const [, label, , , value, statedPercent] of this.#isCounted(key) ? [] : draws) {
      if (statedPercent !== undefined) {
        addTally(this.tallies, {
          label,
          statedPercent,
          draws: 1,
          successes: Number(value < statedPercent),
        });
      }
    }
  }
}

function addTally(tallies: Map<string, Tally>, tally: Tally): void {
  const name = `${tally.statedPercent} ${tally.label}`;
  const known = tallies.get(name);
  if (known) {
    known.draws += tally.draws;
    known.successes += tally.successes;
  } else {
    tallies.set(name, tally);
  }
}

/** Adds up any number of logs of one game, each in one pass. */
export class StatsCollector {
  readonly #game: Game;
  readonly #runs: RunStats[] = [];
  readonly #events = new Map<string, number>();
  readonly #tallies = new Map<string, Tally>();
  readonly #chartSums = new Map<string, number[]>();
  /** Logs of one seed share their dice key for key. Counting a roll twice would raise false flags. */
  readonly #keysBySeed = new Map<string, Reading['keys'][]>();

  constructor(game: Game) {
    this.#game = game;
  }

  add(log: Log, onProgress?: (fraction: number) => void): RunStats {
    const { seed } = log.header;
    const { size, name } = log.source;
    const counted = this.#keysBySeed.get(seed) ?? [];
    const reading = new Reading((key) =>
      counted.some(({ first, last }) => key >= first && key <= last),
    );
    const playback = new Playback(log, this.#game);
    const sampler = new Sampler();
    const scores = (): Scores => scoresOf(this.#game, playback.state);
    for (let record = playback.next(); record; record = playback.next()) {
      reading.add(record);
      if (record.kind === 'step' || record.kind === 'origin') {
        sampler.offer(scores);
      }
      onProgress?.(playback.reader.offset / size);
    }
    if (playback.n < 0) {
      throw missingStep(playback, 0);
    }
    const count = (kind: LogRecord['kind']): number => reading.records.get(kind) ?? 0;
    const run: RunStats = {
      log: name,
      seed,
      outcome: this.#game.outcome(playback.state),
      steps: count('step'),
      lastStep: playback.n,
      refused: count('refused'),
      faults: count('fault'),
      notes: count('note'),
      torn: playback.reader.torn,
      scores: scores(),
    };
    this.#keysBySeed.set(seed, [...counted, reading.keys]);
    this.#merge(run, reading, sampler.series(run.scores));
    return run;
  }

  get stats(): Stats {
    const charts = [...this.#chartSums].map(([name, sums]) => [
      name,
      sums.map((sum) => sum / this.#runs.length),
    ]);
    return {
      game: this.#game.id,
      runs: this.#runs,
      charts: Object.fromEntries(charts),
      events: Object.fromEntries([...this.#events].sort(([, left], [, right]) => right - left)),
      odds: judgeOdds([...this.#tallies.values()]),
    };
  }

  #merge(run: RunStats, reading: Reading, series: Record<string, number[]>): void {
    this.#runs.push(run);
    for (const [type, count] of reading.events) {
      increase(this.#events, type, count);
    }
    for (const tally of reading.tallies.values()) {
      addTally(this.#tallies, tally);
    }
    for (const [name, values] of Object.entries(series)) {
      const sums = this.#chartSums.get(name) ?? Array<number>(CHART_POINTS).fill(0);
      this.#chartSums.set(
        name,
        sums.map((sum, point) => sum + (values[point] ?? 0)),
      );
    }
  }
}
