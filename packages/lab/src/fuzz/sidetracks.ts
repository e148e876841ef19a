import type { BotDice, Command } from '@runelog/core';
import { begin, increase } from '@runelog/inspector';
import type { FieldNotes, Walk } from './field-notes.ts';
import { pickByVerb } from './mix.ts';

const MOST_MOVES = 4;

/** Tries verbs that are seldom legal, on a copy of the world, so as not to miss their moment. */
export class Sidetracks {
  readonly #notes: FieldNotes;
  readonly #dice: BotDice;
  /** On how many turns each verb has been legal. */
  readonly #offers = new Map<string, number>();
  #turns = 0;

  constructor(notes: FieldNotes, dice: BotDice) {
    this.#notes = notes;
    this.#dice = dice;
  }

  count(legal: readonly Command[]): void {
    for (const verb of new Set(legal.map(([first]) => first))) {
      increase(this.#offers, verb);
    }
    this.#turns += 1;
  }

  /** Begins with one of the `preferred` commands, if any of those is seldom legal. */
  take(
    { simulation, trail }: Walk,
    preferred: readonly Command[],
    legal: readonly Command[],
  ): void {
    let command = (preferred.length > 0 && this.#seldom(preferred)) || this.#seldom(legal);
    if (!command) {
      return;
    }
    const copy = begin(simulation.game, { seed: trail.setup.seed, from: simulation });
    const walk: Walk = {
      simulation: copy,
      trail: { ...trail, moves: [...trail.moves] },
      rigour: 'quick',
      isCopy: true,
    };
    this.#notes.guard(walk, () => {
      for (let left = MOST_MOVES; command && left > 0; left -= 1) {
        const goesOn = this.#notes.play(walk, { command, key: copy.key + 1 });
        command = goesOn ? this.#seldom(this.#notes.legalIn(walk)) : undefined;
      }
    });
  }

  #seldom(legal: readonly Command[]): Command | undefined {
    const offersOf = (verb: string): number => this.#offers.get(verb) ?? 1;
    const seldom = legal.filter(([verb]) => offersOf(verb) * 2 < this.#turns);
    return pickByVerb(this.#dice, seldom, (verb) => 1 / offersOf(verb));
  }
}
