import {
  type BotDice,
  type Command,
  formatCommand,
  type Game,
  type Grammar,
  isAnyOf,
  type Slot,
  type Strategy,
} from '@runelog/core';

import { weightedPick } from './sampling.ts';

/** Each verb is off, rare, ordinary or favoured for a whole run. */
const VERB_WEIGHTS = [0, 0, 0, 1, 4, 20];
const BOT_PERCENTS = [0, 0, 0, 0, 30, 70, 95];
const STRAY_PERCENTS = [0, 0, 0, 10];
/** Doing the same again goes somewhere, where choosing anew each time only shuffles about. */
const REPEAT_PERCENTS = [0, 50, 80];
const INTEGERS = [0, 0, 1, 1, 2, 3, 4, 5, 7, 10, 19, 20, 100, -1, 1_000_000];

/** Any command that the grammar allows, legal or not. */
export function anyCommand(grammar: Grammar, dice: BotDice): Command {
  const verb = dice.pick(Object.keys(grammar)) ?? '';
  const valuesFor = (slot: Slot): (string | number)[] =>
    isAnyOf(slot)
      ? slot.anyOf.filter(() => dice.roll(3) === 0)
      : [dice.pick<string | number>(slot === 'integer' ? INTEGERS : slot) ?? 0];
  return [verb, ...(grammar[verb] ?? []).flatMap(valuesFor)];
}

/**
 * One run's way of choosing commands. Giving each run its own, with some verbs left out, reaches
 * states that an even mix never does: a run that never attacks lets a crowd gather.
 */
export class Mix {
  readonly #game: Game;
  readonly #dice: BotDice;
  readonly #weights: ReadonlyMap<string, number>;
  readonly #bot: Strategy | undefined;
  readonly #botPercent: number;
  readonly #strayPercent: number;
  readonly #repeatPercent: number;
  #last = '';

  /** `habits` is how often recorded play uses each verb. */
  constructor(game: Game, dice: BotDice, habits: ReadonlyMap<string, number>) {
    const verbs = Object.keys(game.commands);
    // Half of the runs keep to one everyday verb, which explores without spoiling what was found.
    const only =
      dice.roll(2) === 0 ? weightedPick(dice, verbs, (verb) => habits.get(verb) ?? 0) : undefined;
    const weightOf = (verb: string): number =>
      only ? Number(verb === only) : (dice.pick(VERB_WEIGHTS) ?? 0);
    this.#game = game;
    this.#dice = dice;
    this.#weights = new Map(verbs.map((verb) => [verb, weightOf(verb)]));
    this.#bot = dice.pick(Object.values(game.bots ?? {}))?.(dice);
    this.#botPercent = only ? 0 : (dice.pick(BOT_PERCENTS) ?? 0);
    this.#strayPercent = only ? 0 : (dice.pick(STRAY_PERCENTS) ?? 0);
    this.#repeatPercent = dice.pick(REPEAT_PERCENTS) ?? 0;
  }

  next(state: unknown, legal: readonly Command[]): Command {
    const happens = (percent: number): boolean => this.#dice.roll(100) < percent;
    const command =
      (happens(this.#strayPercent) ? anyCommand(this.#game.commands, this.#dice) : undefined) ??
      (happens(this.#botPercent) ? this.#advice(state) : undefined) ??
      (happens(this.#repeatPercent)
        ? legal.find((same) => formatCommand(same) === this.#last)
        : undefined) ??
      (pickByVerb(this.#dice, legal, (verb) => this.#weights.get(verb) ?? 0) as Command);
    this.#last = formatCommand(command);
    return command;
  }

  #advice(state: unknown): Command | undefined {
    try {
      return this.#bot?.(state);
    } catch {
      // A bot need not cope with the worlds that fuzzing leads to.
      return undefined;
    }
  }
}

/** A verb by its weight, and then one of its commands. If all weigh nothing, any command. */
export function pickByVerb(
  dice: BotDice,
  legal: readonly Command[],
  weightOf: (verb: string) => number,
): Command | undefined {
  const verb = weightedPick(dice, [...new Set(legal.map(([first]) => first))], weightOf);
  return dice.pick(verb === undefined ? legal : legal.filter(([first]) => first === verb));
}
