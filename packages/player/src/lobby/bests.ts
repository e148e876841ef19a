// Personal bests are stored nowhere: they are read from the logs whenever they are wanted.
import type { Best, Game } from '@runelog/core';
import type { Host, Save } from '../host.ts';
import { optionsInWords, type Standing, summaryOf } from './summary.ts';

export interface Holder {
  readonly value: number;
  readonly save: Save;
}

/** The runs of one game that were played with the same options, and so can be compared. */
export interface League {
  readonly game: Game;
  readonly options: string;
  finished: number;
  won: number;
  readonly holders: Map<Best, Holder>;
}

const FEWEST_STEPS: Best = {
  label: 'Fewest steps to win',
  stat: 'steps',
  seeks: 'fewest',
  needsWin: true,
};
/** Few enough to keep a key from waiting. */
const SAVES_PER_TICK = 5;

export function bestsOf(game: Game): readonly Best[] {
  return game.bests ?? [FEWEST_STEPS];
}

/** The run's figure for a best, if it counts. A run that is not over has no final figures. */
export function entryFor(best: Best, { outcome, isWhole, stats }: Standing): number | undefined {
  const counts = isWhole && (best.needsWin ? outcome === 'won' : outcome !== 'playing');
  return counts ? stats[best.stat] : undefined;
}

export function beats({ seeks }: Best, value: number, other: number): boolean {
  return seeks === 'most' ? value > other : value < other;
}

/** Reads saves a few at a time. */
export class BestsTally {
  readonly leagues: League[] = [];
  damaged = 0;
  readonly #host: Host;
  readonly #games: readonly Game[];
  readonly #skippedId: string | undefined;
  #unread: Save[] | undefined;

  constructor(host: Host, games: readonly Game[], skippedId?: string) {
    this.#host = host;
    this.#games = games;
    this.#skippedId = skippedId;
  }

  get isComplete(): boolean {
    return this.#unread?.length === 0;
  }

  get unread(): number {
    return this.#unread?.length ?? 0;
  }

  leagueOf(game: Game, standing: Standing): League | undefined {
    const options = optionsInWords(game, standing.options);
    return this.leagues.find((league) => league.game === game && league.options === options);
  }

  /** The oldest first, so that a best stays with whoever set it until it is beaten. */
  async readMore(): Promise<void> {
    this.#unread ??= (await Promise.all(this.#games.map((game) => this.#host.saves(game))))
      .flatMap((saves) => saves.toReversed())
      .filter(({ id }) => id !== this.#skippedId);
    for (const save of this.#unread.splice(0, SAVES_PER_TICK)) {
      const summary = await summaryOf(save);
      if (summary.outcome === 'damaged') {
        this.damaged += 1;
      } else if (summary.isWhole && summary.outcome !== 'playing') {
        this.#add(save, summary);
      }
    }
  }

  #add(save: Save, standing: Standing): void {
    const { game } = save;
    let league = this.leagueOf(game, standing);
    if (!league) {
      const options = optionsInWords(game, standing.options);
      league = { game, options, finished: 0, won: 0, holders: new Map() };
      this.leagues.push(league);
    }
    league.finished += 1;
    league.won += Number(standing.outcome === 'won');
    for (const best of bestsOf(game)) {
      const value = entryFor(best, standing);
      const holder = league.holders.get(best);
      if (value !== undefined && (!holder || beats(best, value, holder.value))) {
        league.holders.set(best, { value, save });
      }
    }
  }
}
