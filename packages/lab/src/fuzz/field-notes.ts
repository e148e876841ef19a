import type { Command, Game, Simulation } from '@runelog/core';
import {
  breachInNarration,
  breachInState,
  faultSignature,
  type Move,
  type TakeImpureCall,
} from '@runelog/inspector';
import { blankCoverage, type Coverage, cover } from './coverage.ts';
import { examine, type Rigour } from './examine.ts';
import { type Find, writeUp } from './finds.ts';
import type { Frontier } from './frontier.ts';
import type { Trail } from './trail.ts';

/** A run under way: its world, and the moves that led there. */
export interface Walk {
  readonly simulation: Simulation;
  readonly trail: Trail;
  readonly rigour: Rigour;
  /** It is a short try on a copy of another walk's world. */
  readonly isCopy?: boolean;
}

const MOST_FINDS = 20;

/** Plays the moves of a batch, and keeps what they cover and what they break. */
export class FieldNotes {
  readonly coverage: Coverage;
  readonly finds = new Map<string, Find>();
  steps = 0;
  readonly #game: Game;
  readonly #frontier: Frontier;
  readonly #takeImpureCall: TakeImpureCall;

  constructor(game: Game, frontier: Frontier, takeImpureCall: TakeImpureCall) {
    this.#game = game;
    this.#frontier = frontier;
    this.#takeImpureCall = takeImpureCall;
    this.coverage = blankCoverage(game);
  }

  /** Creates the world of a walk that is a new game. */
  start({ simulation, trail }: Walk): void {
    let unspoken: string | undefined;
    this.#takeImpureCall();
    const result = simulation.start(trail.setup.options, (event, state) => {
      unspoken ??= breachInNarration(this.#game, event, state);
    });
    const impureCall = this.#takeImpureCall();
    const problem = impureCall ? `Creating the world calls ${impureCall}` : unspoken;
    cover(this.coverage, result);
    if (problem) {
      this.#report(trail, problem);
    }
  }

  /** Returns whether the walk can go on. */
  play({ simulation, trail, rigour, isCopy = false }: Walk, move: Move): boolean {
    const { result, problem } = examine(simulation, move, rigour, this.#takeImpureCall);
    this.steps += 1;
    if (problem !== undefined) {
      this.#report({ ...trail, moves: [...trail.moves, move] }, problem);
    } else if (result.kind === 'accepted') {
      trail.moves.push(move);
      cover(this.coverage, result);
      this.#frontier.noteStep(move.command, result, { trail, length: trail.moves.length }, isCopy);
    }
    return problem === undefined;
  }

  /** None where the walk must end: at the end of the game, or at a dead end. */
  legalIn(walk: Walk): Command[] {
    const { state } = walk.simulation;
    const legal = this.#game.outcome(state) === 'playing' ? this.#game.legal(state) : [];
    if (legal.length === 0) {
      this.#inspect(walk);
    }
    return legal;
  }

  /** Looks at the world that a walk has ended in. Returns whether something is wrong with it. */
  #inspect({ simulation, trail }: Omit<Walk, 'rigour'>): boolean {
    const breach = breachInState(this.#game, simulation.state);
    if (breach) {
      this.#report(trail, breach);
    }
    return breach !== undefined;
  }

  /** Runs `work`. If the game throws outside a step, the walk's world is searched for the reason. */
  guard<Result>(walk: Omit<Walk, 'rigour'>, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!this.#inspect(walk)) {
        throw error;
      }
      return undefined;
    }
  }

  #report(trail: Trail, problem: string): void {
    const signature = faultSignature(problem);
    if (!this.finds.has(signature) && this.finds.size < MOST_FINDS) {
      this.finds.set(signature, writeUp(this.#game, trail, problem, this.#takeImpureCall));
    }
  }
}
