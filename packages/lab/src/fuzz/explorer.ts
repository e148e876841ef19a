import {
  attempt,
  type BotDice,
  botDice,
  type Command,
  type Game,
  type JsonObject,
  type RunSetup,
  Simulation,
} from '@runelog/core';
import { begin, increase, type TakeImpureCall, watchingImpurity } from '@runelog/inspector';
import { Corpus } from './corpus.ts';
import type { Coverage } from './coverage.ts';
import { circumstances } from './features.ts';
import { FieldNotes, type Walk } from './field-notes.ts';
import type { Find } from './finds.ts';
import { Frontier } from './frontier.ts';
import { Mix } from './mix.ts';
import { optionSet, optionSetCount } from './option-sets.ts';
import { Sidetracks } from './sidetracks.ts';
import { reach, type Spot, snapshot, TRAIL_MOVES, type Trail } from './trail.ts';

export interface FuzzBatch {
  readonly kind: 'fuzz';
  readonly seed: string;
  readonly runs: number;
  /** Stretches of recorded runs to start from. Without them, the game's bots play some. */
  readonly corpus?: readonly Trail[];
  readonly options?: JsonObject;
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
const LINGERING_TRIES = 4;
/** And wherever something about a brink is new. */
const SIDETRACK_EVERY = 5;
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
  readonly #sidetracks: Sidetracks;

  constructor(game: Game, seed: string, takeImpureCall: TakeImpureCall) {
    this.#game = game;
    this.#dice = botDice(`fuzz ${seed}`);
    this.#frontier = new Frontier(this.#dice);
    this.#notes = new FieldNotes(game, this.#frontier, takeImpureCall);
    this.#sidetracks = new Sidetracks(this.#notes, this.#dice);
  }

  run({ seed, runs, corpus, options }: FuzzBatch): FuzzBatchResult {
    for (const trail of corpus ?? botCorpus(this.#game, seed, options)) {
      this.#retrace(trail);
    }
    for (let run = 0; run < runs; run += 1) {
      const varied = optionSet(this.#game, Math.floor(run / NEW_GAME_EVERY), options);
      const walk = this.#setOut({ seed: `${seed}-${run}`, options: varied }, run);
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
  #setOut(fresh: RunSetup, run: number): Walk | undefined {
    const [rigour, mode] =
      run % THOROUGH_EVERY === 0
        ? (['thorough', 'frozen'] as const)
        : (['quick', 'private'] as const);
    const spot = this.#chooseStart(run);
    if (!spot) {
      const walk: Walk = {
        simulation: new Simulation(this.#game, { ...fresh, mode }),
        trail: { setup: fresh, moves: [] },
        rigour,
      };
      this.#notes.start(walk);
      return walk;
    }
    const earlier = { simulation: reach(this.#game, spot), trail: spot.trail };
    return this.#notes.guard(earlier, () => {
      const setup = { ...spot.trail.setup, seed: fresh.seed, from: snapshot(earlier.simulation) };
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
    const lingers = this.#dice.roll(2) === 0;
    for (
      let left = lingers ? TRAIL_MOVES : (this.#dice.pick(RUN_LENGTHS) ?? 0);
      left > 0;
      left -= 1
    ) {
      const legal = this.#notes.legalIn(walk);
      if (legal.length === 0) {
        return;
      }
      const triggers = this.#frontier.triggers(legal);
      const isBrink = triggers.length > 0;
      const isNew =
        isBrink &&
        this.#frontier.noteBrink(circumstances(simulation, legal), {
          trail,
          length: trail.moves.length,
        });
      this.#sidetracks.count(legal);
      if (isNew || this.#dice.roll(SIDETRACK_EVERY) === 0) {
        this.#sidetracks.take(walk, isNew ? triggers : [], legal);
      }
      const next = (): Command => mix.next(simulation.state, legal);
      const command = isBrink && lingers ? this.#lingering(simulation, next) : next();
      if (!this.#notes.play(walk, { command, key: simulation.key + 1 })) {
        return;
      }
    }
  }

  /** A command that stays on the brink, if one is soon found, so that time passes there. */
  #lingering(simulation: Simulation, next: () => Command): Command {
    let command = next();
    for (let tries = 1; tries < LINGERING_TRIES; tries += 1) {
      const result = attempt(simulation, simulation.key + 1, command);
      const leaves =
        result.kind === 'accepted' &&
        !this.#frontier.keepsBrink(result.events, this.#game.legal(simulation.state));
      simulation.world.rollback();
      if (!leaves) {
        break;
      }
      command = next();
    }
    return command;
  }
}

function botCorpus(game: Game, seed: string, options: JsonObject | undefined): Trail[] {
  const corpus = new Corpus(game, seed);
  for (let round = 0; round < Math.max(GAMES_PER_BOT, optionSetCount(game)); round += 1) {
    corpus.addBotGames(`${seed}-bot-${round}`, optionSet(game, round, options));
  }
  return corpus.trails;
}

export function runFuzzBatch(game: Game, batch: FuzzBatch): FuzzBatchResult {
  return watchingImpurity((takeCall) => new Explorer(game, batch.seed, takeCall).run(batch));
}
