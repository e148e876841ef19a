import { botDice, type Command, type Game, type JsonObject, type RunSetup } from '@runelog/core';
import { begin } from '@runelog/inspector';
import fc from 'fast-check';
import { Corpus } from '../fuzz/corpus.ts';
import { anyCommand, pickByVerb } from '../fuzz/mix.ts';
import { optionSet, optionSetCount } from '../fuzz/option-sets.ts';
import { reach, type Spot, snapshot } from '../fuzz/trail.ts';

/** A start, and commands to play from it. Some may be refused. */
export interface Case {
  readonly setup: RunSetup;
  readonly commands: readonly Command[];
}

export interface Plan {
  readonly seed: string;
  /** 0 is a new game, and any other number a place in one of the bots' games. */
  readonly start: number;
  readonly choices: readonly { readonly isStray: boolean; readonly pick: number }[];
}

/** Turns fast-check's plans, which it can shrink, into cases for one game. */
export class Cases {
  readonly #game: Game;
  readonly #options: JsonObject | undefined;
  readonly #spots: Spot[];

  constructor(game: Game, seed: string, options?: JsonObject) {
    this.#game = game;
    this.#options = options;
    const corpus = new Corpus(game, seed);
    for (let index = 0; index < optionSetCount(game); index += 1) {
      corpus.addBotGames(seed, optionSet(game, index, options));
    }
    this.#spots = corpus.trails.flatMap((trail) =>
      trail.moves.map((_move, length) => ({ trail, length })),
    );
  }

  plans(mostCommands: number): fc.Arbitrary<Plan> {
    const isStray = fc.nat(4).map((value) => value === 4);
    const choice = fc.record({ isStray, pick: fc.nat(9999) });
    const anySpot = fc.noBias(fc.nat(this.#spots.length));
    return fc.record({
      seed: fc.nat().map(String),
      start: fc.oneof({ arbitrary: fc.constant(0), weight: 1 }, { arbitrary: anySpot, weight: 4 }),
      choices: fc.array(choice, { maxLength: mostCommands, size: 'max' }),
    });
  }

  caseOf({ seed, start, choices }: Plan): Case {
    const game = this.#game;
    const spot = this.#spots[start - 1];
    const options = spot?.trail.setup.options ?? optionSet(game, Number(seed), this.#options);
    const setup = { seed, options, from: spot && snapshot(reach(game, spot)) };
    const simulation = begin(game, { ...setup, mode: 'frozen' });
    const commands = choices.map(({ isStray, pick }) => {
      const dice = botDice(`${pick}`);
      const legal = isStray ? undefined : pickByVerb(dice, game.legal(simulation.state), () => 1);
      const command = legal ?? anyCommand(game.commands, dice);
      simulation.play(command);
      return command;
    });
    return { setup, commands };
  }
}
