import { type Game, type RunSetup, Simulation } from '@runelog/core';
import type { Move } from '../retake.ts';
import { begin, type Symptom, trial } from './trial.ts';

/** Short stretches are tried at every offset, since a step and its undoing go only together. */
const LONGEST_SLIDING_STRETCH = 4;

function* from(moves: readonly Move[], start: number): Generator<Move> {
  for (let index = start; index < moves.length; index += 1) {
    yield moves[index] as Move;
  }
}

/** Delta debugging over a list of moves that shows a symptom. `moves` is always the best so far. */
export class Minimiser {
  moves: Move[];
  trials = 0;
  /** The length of the stretches that are being tried. */
  stretch = 0;
  readonly #game: Game;
  readonly #setup: RunSetup;
  readonly #symptom: Symptom;

  constructor(game: Game, setup: RunSetup, symptom: Symptom, moves: Move[]) {
    this.#game = game;
    this.#setup = setup;
    this.#symptom = symptom;
    this.moves = moves;
  }

  /** Yields after each trial. It ends when a whole round, down to single moves, removes nothing. */
  *run(): Generator<void> {
    let before: number;
    do {
      before = this.moves.length;
      for (
        this.stretch = Math.ceil(before / 2);
        this.stretch > 0;
        this.stretch = shorter(this.stretch)
      ) {
        yield* this.#sweep(this.stretch);
      }
    } while (this.moves.length < before);
  }

  /** Goes from first to last, so that the world before each stretch is played only once. */
  *#sweep(stretch: number): Generator<void> {
    const stride = stretch <= LONGEST_SLIDING_STRETCH ? 1 : Math.ceil(stretch / 2);
    const prefix = begin(this.#game, this.#setup);
    for (let start = 0; start + stretch < this.moves.length; ) {
      const branch = new Simulation(this.#game, { ...this.#setup, from: prefix });
      const rest = trial(branch, from(this.moves, start + stretch), this.#symptom);
      this.trials += 1;
      if (rest) {
        this.moves = [...this.moves.slice(0, start), ...rest];
      } else {
        for (const { command, key } of this.moves.slice(start, start + stride)) {
          prefix.play(command, { key });
        }
        start += stride;
      }
      yield;
    }
  }
}

function shorter(stretch: number): number {
  return stretch <= LONGEST_SLIDING_STRETCH ? stretch - 1 : Math.ceil(stretch / 2);
}
