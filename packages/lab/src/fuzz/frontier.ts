import type { Accepted, BotDice, Command, GameEvent } from '@runelog/core';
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

  /** Returns whether the feature is new. */
  note(name: string, spot: Spot, run: number): boolean {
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
    return feature === undefined;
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
  /** Just after it, for each setting that it has happened in. */
  readonly aftermaths: Sightings;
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
  /** The circumstances of the world that the next step is played in, if it is a brink. */
  #setting: string | undefined;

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
    const choice = this.#dice.roll(5);
    const aftermath = choice === 0 ? theme?.aftermaths.pick() : undefined;
    const brink = choice > 1 ? this.#dice.pick(theme?.brinks ?? [])?.pick() : undefined;
    const spot = aftermath ?? brink ?? theme?.happenings.pick();
    const back = (aftermath ?? brink) ? 0 : (this.#dice.pick(MOVES_BEFORE) ?? 0);
    this.#theme = theme;
    this.#isOnBrink = brink !== undefined || back > 0;
    return spot && { trail: spot.trail, length: Math.max(0, spot.length - back) };
  }

  /** `spot` is the world just after the step. A step on a copy of the world ends no brink. */
  noteStep(command: Command, { events }: Accepted, spot: Spot, isCopy: boolean): void {
    const isFulfilled = events.some(({ type }) => type === this.#theme?.type);
    // What comes after an event may depend on the setting that it happened in.
    if (isFulfilled && this.#setting !== undefined) {
      this.#theme?.aftermaths.note(this.#setting, spot, this.#run);
    }
    this.#setting = undefined;
    this.#isOnBrink &&= isCopy || !isFulfilled;
    eventFeatures(command, events, (type, feature) => {
      const { happenings, verbs } = this.#sighted(type, isCopy);
      happenings.note(feature, spot, this.#run);
      verbs.add(command[0]);
    });
  }

  /** If the run is putting its event off: those of the commands that could bring it about. */
  triggers(legal: readonly Command[]): Command[] {
    return this.#isOnBrink ? legal.filter(([verb]) => this.#theme?.verbs.has(verb)) : [];
  }

  /** Remembers a world on the brink. Returns whether anything about it is new. */
  noteBrink(features: readonly string[], spot: Spot): boolean {
    const brinks = this.#theme?.brinks ?? [];
    this.#setting = features.at(-1);
    const news = features.filter((feature, index) => {
      brinks[index] ??= new Sightings(this.#dice);
      return brinks[index].note(feature, spot, this.#run);
    });
    return news.length > 0;
  }

  /** Whether a step with these events, to a world with these legal commands, stays on the brink. */
  keepsBrink(events: readonly GameEvent[], legal: readonly Command[]): boolean {
    return (
      this.triggers(legal).length > 0 && !events.some(({ type }) => type === this.#theme?.type)
    );
  }

  #sighted(type: string, isCopy: boolean): Theme {
    const dice = this.#dice;
    let theme = this.#themes.get(type);
    if (!theme) {
      theme = {
        type,
        runs: 1,
        lastRun: this.#run,
        verbs: new Set(),
        happenings: new Sightings(dice),
        aftermaths: new Sightings(dice),
        brinks: [],
      };
      this.#themes.set(type, theme);
    }
    if (!isCopy && theme !== this.#theme && theme.lastRun !== this.#run) {
      theme.runs += 1;
      theme.lastRun = this.#run;
    }
    return theme;
  }
}
