import type { Accepted, BotDice, Command } from '@runelog/core';
import { eventFeatures } from './features.ts';
import { weightedPick } from './sampling.ts';
import type { Spot } from './trail.ts';

const SPOTS_PER_FEATURE = 6;
/** Bounds the memory that a game with free text in its events can take. */
const MOST_FEATURES = 400;
/** How many moves before an event a run starts, so that it can turn out otherwise. */
const MOVES_BEFORE = [0, 1, 1, 1, 2, 5];

/** A few places for each feature that was seen. */
class Sightings {
  readonly #features = new Map<string, { runs: number; lastRun: number; spots: Spot[] }>();
  readonly #dice: BotDice;

  constructor(dice: BotDice) {
    this.#dice = dice;
  }

  note(name: string, spot: Spot, run: number): void {
    const feature = this.#features.get(name);
    if (!feature && this.#features.size < MOST_FEATURES) {
      this.#features.set(name, { runs: 1, lastRun: run, spots: [spot] });
    } else if (feature && feature.lastRun !== run) {
      feature.lastRun = run;
      feature.runs += 1;
      // The first places are kept: later ones have been through more, and lost more on the way.
      if (feature.spots.length < SPOTS_PER_FEATURE) {
        feature.spots.push(spot);
      }
    }
  }

  /** The fewer runs have met a feature, the likelier one of its places is. */
  pick(): Spot | undefined {
    const feature = weightedPick(this.#dice, [...this.#features.values()], ({ runs }) => 1 / runs);
    return feature && this.#dice.pick(feature.spots);
  }
}

/** All that is known about one type of event. */
interface Theme {
  readonly type: string;
  /** How many runs met it without setting out to. */
  runs: number;
  lastRun: number;
  /** The verbs that have brought it about. */
  readonly verbs: Set<string>;
  /** Where it happened. */
  readonly happenings: Sightings;
  /** Where runs got to that started just before it, and have put it off so far. */
  readonly brinks: Sightings[];
}

/**
 * Chooses where runs start. Each run takes a type of event, the rarer the likelier, and starts
 * around it. What such a run sees before the event happens is remembered with that type, so later
 * runs stay on its brink while the circumstances grow ever more unusual.
 */
export class Frontier {
  readonly #themes = new Map<string, Theme>();
  readonly #dice: BotDice;
  #run = 0;
  #theme: Theme | undefined;
  #isOnBrink = false;

  constructor(dice: BotDice) {
    this.#dice = dice;
  }

  beginRun(): void {
    this.#run += 1;
    this.#theme = undefined;
    this.#isOnBrink = false;
  }

  /** Gives the run a theme, and says where it starts. `undefined` if nothing has been seen yet. */
  chooseStart(): Spot | undefined {
    const theme = weightedPick(
      this.#dice,
      [...this.#themes.values()],
      ({ runs }) => 1 / Math.sqrt(runs),
    );
    const brink = this.#dice.roll(3) > 0 ? this.#dice.pick(theme?.brinks ?? [])?.pick() : undefined;
    const spot = brink ?? theme?.happenings.pick();
    const back = brink ? 0 : (this.#dice.pick(MOVES_BEFORE) ?? 0);
    this.#theme = theme;
    this.#isOnBrink = brink !== undefined || back > 0;
    return spot && { trail: spot.trail, length: Math.max(0, spot.length - back) };
  }

  /** `spot` is the world just after the step. A step on a copy of the world ends no brink. */
  noteStep(command: Command, { events }: Accepted, spot: Spot, isCopy: boolean): void {
    this.#isOnBrink &&= isCopy || !events.some(({ type }) => type === this.#theme?.type);
    eventFeatures(command, events, (type, feature) => {
      const { happenings, verbs } = this.#sighted(type);
      happenings.note(feature, spot, this.#run);
      verbs.add(command[0]);
    });
  }

  /** A world counts as a brink only while a verb that brings the event about is legal in it. */
  noteCircumstances(
    legal: readonly Command[],
    describe: () => readonly string[],
    spot: Spot,
  ): void {
    if (!this.#isOnBrink || !this.#theme || !legal.some(([verb]) => this.#theme?.verbs.has(verb))) {
      return;
    }
    const { brinks } = this.#theme;
    for (const [index, feature] of describe().entries()) {
      brinks[index] ??= new Sightings(this.#dice);
      brinks[index].note(feature, spot, this.#run);
    }
  }

  #sighted(type: string): Theme {
    const dice = this.#dice;
    let theme = this.#themes.get(type);
    if (!theme) {
      theme = {
        type,
        runs: 1,
        lastRun: this.#run,
        verbs: new Set(),
        happenings: new Sightings(dice),
        brinks: [],
      };
      this.#themes.set(type, theme);
    }
    theme.runs += Number(theme.lastRun !== this.#run && theme !== this.#theme);
    theme.lastRun = this.#run;
    return theme;
  }
}
