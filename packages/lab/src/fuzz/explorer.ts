import {
  type BotDice,
  botDice,
  type Command,
  checkOptions,
  type Game,
  Simulation,
} from '@runelog/core';
import { begin, increase, type TakeImpureCall, watchingImpurity } from '@runelog/inspector';
import { Corpus } from './corpus.ts';
import { type Coverage, cover } from './coverage.ts';
import { circumstances } from './features.ts';
import { FieldNotes, type Walk } from './field-notes.ts';
import type { Find } from './finds.ts';
import { Frontier } from './frontier.ts';
import { Mix, pickByVerb } from './mix.ts';
import { reach, type Spot, snapshot, TRAIL_MOVES, type Trail } from './trail.ts';

export interface FuzzBatch {
  readonly kind: 'fuzz';
  readonly seed: string;
  readonly runs: number;
  /** Stretches of recorded runs to start from. Without them, the game's bots play some. */
  readonly corpus?: readonly Trail[];
}

export interface FuzzBatchResult {
  readonly runs: number;
  readonly steps: number;
  readonly coverage: Coverage;
  readonly finds: readonly Find[];
}

const GAMES_PER_BOT = 3;
const NEW_GAME_EVERY = 50;
/** So that a stretch of the corpus in which nothing stands out is still started from. */
const ANYWHERE_EVERY = 9;
const THOROUGH_EVERY = 25;
const LONGEST_SIDETRACK = 4;
const RUN_LENGTHS = [4, 8, 16, TRAIL_MOVES];

/** One batch of fuzzing. Its result depends only on the game and the batch. */
class Explorer {
  readonly #game: Game;
  readonly #dice: BotDice;
  readonly #frontier: Frontier;
  readonly #notes: FieldNotes;
  readonly #corpus: Trail[] = [];
  /** How often each verb is played in the corpus. */
  readonly #habits = new Map<string, number>();
  /** On how many turns each verb has been legal. */
  readonly #offers = new Map<string, number>();
  #turns = 0;

  constructor(game: Game, seed: string, takeImpureCall: TakeImpureCall) {
    this.#game = game;
    this.#dice = botDice(`fuzz ${seed}`);
    this.#frontier = new Frontier(this.#dice);
    this.#notes = new FieldNotes(game, this.#frontier, takeImpureCall);
  }

  run({ seed, runs, corpus }: FuzzBatch): FuzzBatchResult {
    for (const trail of corpus ?? botCorpus(this.#game, seed)) {
      this.#retrace(trail);
    }
    for (let run = 0; run < runs; run += 1) {
      const walk = this.#setOut(`${seed}-${run}`, run);
      if (walk) {
        this.#notes.guard(walk, () => this.#explore(walk));
      }
    }
    const { steps, coverage, finds } = this.#notes;
    return { runs, steps, coverage, finds: [...finds.values()] };
  }

  #retrace({ setup, moves }: Trail): void {
    const walk: Walk = {
      simulation: begin(this.#game, setup),
      trail: { setup, moves: [] },
      rigour: 'quick',
    };
    this.#corpus.push(walk.trail);
    this.#frontier.beginRun();
    for (const move of moves) {
      increase(this.#habits, move.command[0]);
      if (!this.#notes.play(walk, move)) {
        return;
      }
    }
  }

  #chooseStart(run: number): Spot | undefined {
    this.#frontier.beginRun();
    if (run % NEW_GAME_EVERY === 0) {
      return undefined;
    }
    const trail = run % ANYWHERE_EVERY === 0 ? this.#dice.pick(this.#corpus) : undefined;
    return trail
      ? { trail, length: this.#dice.roll(trail.moves.length + 1) }
      : this.#frontier.chooseStart();
  }

  /** A new game, or a remembered world with the new seed's dice. */
  #setOut(seed: string, run: number): Walk | undefined {
    const [rigour, mode] =
      run % THOROUGH_EVERY === 0
        ? (['thorough', 'frozen'] as const)
        : (['quick', 'private'] as const);
    const spot = this.#chooseStart(run);
    if (!spot) {
      const simulation = new Simulation(this.#game, { seed, mode });
      cover(this.#notes.coverage, simulation.start(checkOptions(this.#game, {})));
      return { simulation, trail: { setup: { seed }, moves: [] }, rigour };
    }
    const earlier = { simulation: reach(this.#game, spot), trail: spot.trail };
    return this.#notes.guard(earlier, () => {
      const setup = { ...spot.trail.setup, seed, from: snapshot(earlier.simulation) };
      return {
        simulation: begin(this.#game, { ...setup, mode }),
        trail: { setup, moves: [] },
        rigour,
      };
    });
  }

  #explore(walk: Walk): void {
    const { simulation, trail } = walk;
    const mix = new Mix(this.#game, this.#dice, this.#habits);
    for (let left = this.#dice.pick(RUN_LENGTHS) ?? 0; left > 0; left -= 1) {
      const legal = this.#legalIn(walk);
      if (legal.length === 0) {
        return;
      }
      const describe = (): string[] =>
        circumstances(simulation.n, legal, this.#game.view?.(simulation.state).board);
      this.#frontier.noteCircumstances(legal, describe, { trail, length: trail.moves.length });
      this.#sidetrack(walk, legal);
      if (
        !this.#notes.play(walk, {
          command: mix.next(simulation.state, legal),
          key: simulation.key + 1,
        })
      ) {
        return;
      }
    }
  }

  /** None where the walk must end: at the end of the game, or at a dead end. */
  #legalIn(walk: Walk): Command[] {
    const { state } = walk.simulation;
    const legal = this.#game.outcome(state) === 'playing' ? this.#game.legal(state) : [];
    if (legal.length === 0) {
      this.#notes.inspect(walk);
    }
    return legal;
  }

  /** Tries a few verbs that are seldom legal, on a copy of the world, so as not to miss their moment. */
  #sidetrack({ simulation, trail }: Walk, legal: readonly Command[]): void {
    for (const verb of new Set(legal.map(([first]) => first))) {
      increase(this.#offers, verb);
    }
    this.#turns += 1;
    let command = this.#seldom(legal);
    if (!command) {
      return;
    }
    const copy = begin(this.#game, { seed: trail.setup.seed, from: simulation });
    const walk: Walk = {
      simulation: copy,
      trail: { ...trail, moves: [...trail.moves] },
      rigour: 'quick',
      isCopy: true,
    };
    this.#notes.guard(walk, () => {
      for (let left = 1 + this.#dice.roll(LONGEST_SIDETRACK); command && left > 0; left -= 1) {
        const goesOn = this.#notes.play(walk, { command, key: copy.key + 1 });
        command = goesOn ? this.#seldom(this.#legalIn(walk)) : undefined;
      }
    });
  }

  #seldom(legal: readonly Command[]): Command | undefined {
    const offersOf = (verb: string): number => this.#offers.get(verb) ?? 1;
    const seldom = legal.filter(([verb]) => offersOf(verb) * 2 < this.#turns);
    return pickByVerb(this.#dice, seldom, (verb) => 1 / offersOf(verb));
  }
}

function botCorpus(game: Game, seed: string): Trail[] {
  const corpus = new Corpus(game, seed);
  for (let round = 0; round < GAMES_PER_BOT; round += 1) {
    corpus.addBotGames(`${seed}-bot-${round}`);
  }
  return corpus.trails;
}

export function runFuzzBatch(game: Game, batch: FuzzBatch): FuzzBatchResult {
  return watchingImpurity((takeCall) => new Explorer(game, batch.seed, takeCall).run(batch));
}
