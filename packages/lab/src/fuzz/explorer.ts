import {
  type Board,
  type BotDice,
  botDice,
  type Command,
  checkOptions,
  type Game,
  Simulation,
} from '@runelog/core';
import {
  begin,
  breachInLegal,
  breachInView,
  faultSignature,
  type Move,
  type TakeImpureCall,
  watchingImpurity,
} from '@runelog/inspector';
import { Corpus } from './corpus.ts';
import { blankCoverage, type Coverage, cover } from './coverage.ts';
import { examine, type Rigour } from './examine.ts';
import { circumstances } from './features.ts';
import { type Find, writeUp } from './finds.ts';
import { Frontier } from './frontier.ts';
import { Mix, pickByVerb } from './mix.ts';
import { reach, snapshot, TRAIL_MOVES, type Trail } from './trail.ts';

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
const FRESH_START_EVERY = 50;
const THOROUGH_EVERY = 25;
const LONGEST_SIDETRACK = 4;
const RUN_LENGTHS = [4, 8, 16, TRAIL_MOVES];
const MOST_FINDS = 20;

/** One batch of fuzzing. Its result depends only on the game and the batch. */
class Explorer {
  readonly #game: Game;
  readonly #dice: BotDice;
  readonly #takeImpureCall: TakeImpureCall;
  readonly #frontier: Frontier;
  readonly #coverage: Coverage;
  readonly #finds = new Map<string, Find>();
  /** How often each verb has been legal. */
  readonly #offers = new Map<string, number>();
  /** How often each verb is played in the corpus. */
  readonly #habits = new Map<string, number>();
  #turns = 0;
  #steps = 0;

  constructor(game: Game, seed: string, takeImpureCall: TakeImpureCall) {
    this.#game = game;
    this.#dice = botDice(`fuzz ${seed}`);
    this.#takeImpureCall = takeImpureCall;
    this.#frontier = new Frontier(this.#dice);
    this.#coverage = blankCoverage(game);
  }

  run({ seed, runs, corpus }: FuzzBatch): FuzzBatchResult {
    for (const trail of corpus ?? botCorpus(this.#game, seed)) {
      this.#retrace(trail);
    }
    for (let run = 0; run < runs; run += 1) {
      this.#explore(`${seed}-${run}`, run);
    }
    return { runs, steps: this.#steps, coverage: this.#coverage, finds: [...this.#finds.values()] };
  }

  #retrace({ setup, moves }: Trail): void {
    const simulation = begin(this.#game, setup);
    const trail: Trail = { setup, moves: [] };
    this.#frontier.beginRun();
    for (const move of moves) {
      const [verb] = move.command;
      this.#habits.set(verb, (this.#habits.get(verb) ?? 0) + 1);
      if (!this.#play(simulation, trail, move, 'quick')) {
        return;
      }
    }
  }

  #explore(seed: string, run: number): void {
    const rigour = run % THOROUGH_EVERY === 0 ? 'thorough' : 'quick';
    const { simulation, trail } = this.#setOut(seed, run % FRESH_START_EVERY === 0, rigour);
    const mix = new Mix(this.#game, this.#dice, this.#habits);
    for (let left = this.#dice.pick(RUN_LENGTHS) ?? 0; left > 0; left -= 1) {
      const legal = this.#legalAt(simulation, trail);
      if (legal.length === 0) {
        return;
      }
      const describe = (): string[] =>
        circumstances(simulation.n, legal, this.#boardOf(simulation, trail));
      this.#frontier.noteCircumstances(legal, describe, { trail, length: trail.moves.length });
      this.#sidetrack(simulation, trail, legal);
      const move = { command: mix.next(simulation.state, legal), key: simulation.key + 1 };
      if (!this.#play(simulation, trail, move, rigour)) {
        return;
      }
    }
  }

  /** A new game, or a remembered world with the new seed's dice. */
  #setOut(
    seed: string,
    isFresh: boolean,
    rigour: Rigour,
  ): { simulation: Simulation; trail: Trail } {
    const mode = rigour === 'thorough' ? 'frozen' : 'private';
    const spot = isFresh ? undefined : this.#frontier.beginRunSomewhere();
    if (!spot) {
      this.#frontier.beginRun();
      const simulation = new Simulation(this.#game, { seed, mode });
      cover(this.#coverage, simulation.start(checkOptions(this.#game, {})));
      return { simulation, trail: { setup: { seed }, moves: [] } };
    }
    const setup = {
      ...spot.trail.setup,
      seed,
      from: snapshot(reach(this.#game, spot)),
    };
    return { simulation: begin(this.#game, { ...setup, mode }), trail: { setup, moves: [] } };
  }

  #legalAt(simulation: Simulation, trail: Trail): Command[] {
    let legal: Command[] = [];
    try {
      legal = this.#game.legal(simulation.state);
    } catch {
      // Asked again just below, for the words.
    }
    const isOver = this.#game.outcome(simulation.state) !== 'playing';
    if (legal.length === 0 || isOver) {
      this.#report(trail, breachInLegal(this.#game, simulation.state));
      return [];
    }
    return legal;
  }

  #boardOf({ state }: Simulation, trail: Trail): Board | undefined {
    try {
      return this.#game.view?.(state).board;
    } catch {
      this.#report(trail, breachInView(this.#game, state));
      return undefined;
    }
  }

  /** Tries a few verbs that are seldom legal, on a copy of the world, so as not to miss their moment. */
  #sidetrack(simulation: Simulation, trail: Trail, legal: readonly Command[]): void {
    for (const verb of new Set(legal.map(([first]) => first))) {
      this.#offers.set(verb, (this.#offers.get(verb) ?? 0) + 1);
    }
    this.#turns += 1;
    let command = this.#seldom(legal);
    const copy = command && begin(this.#game, { seed: trail.setup.seed, from: simulation });
    const track = { ...trail, moves: [...trail.moves] };
    for (
      let left = 1 + this.#dice.roll(LONGEST_SIDETRACK);
      copy && command && left > 0;
      left -= 1
    ) {
      const goesOn = this.#play(copy, track, { command, key: copy.key + 1 }, 'quick', true);
      command = goesOn ? this.#seldom(this.#legalAt(copy, track)) : undefined;
    }
  }

  #seldom(legal: readonly Command[]): Command | undefined {
    const offersOf = (verb: string): number => this.#offers.get(verb) ?? 1;
    const seldom = legal.filter(([verb]) => offersOf(verb) * 2 < this.#turns);
    return pickByVerb(this.#dice, seldom, (verb) => 1 / offersOf(verb));
  }

  /** Returns whether the run can go on. */
  #play(simulation: Simulation, trail: Trail, move: Move, rigour: Rigour, isCopy = false): boolean {
    const { result, problem } = examine(simulation, move, rigour, this.#takeImpureCall);
    this.#steps += 1;
    if (problem !== undefined) {
      this.#report({ ...trail, moves: [...trail.moves, move] }, problem);
    } else if (result.kind === 'accepted') {
      trail.moves.push(move);
      cover(this.#coverage, result);
      this.#frontier.noteStep(move.command, result, { trail, length: trail.moves.length }, isCopy);
    }
    return problem === undefined;
  }

  #report(trail: Trail, problem: string | undefined): void {
    const signature = problem && faultSignature(problem);
    if (problem && signature && !this.#finds.has(signature) && this.#finds.size < MOST_FINDS) {
      this.#finds.set(signature, writeUp(this.#game, trail, problem, this.#takeImpureCall));
    }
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
