import type { Dice } from '../dice/keyed-dice.ts';
import type { RepeatCounter } from '../dice/repeat-counter.ts';
import type { Game, GameEvent, Step } from '../game.ts';
import { isFlat } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { detached, type World } from './world.ts';

/** `eventIndex` is the event that the draw precedes. Only a chance has a `threshold`. */
export type Draw = readonly [
  eventIndex: number,
  label: string,
  subject: number,
  sides: number,
  value: number,
  threshold?: number,
];

/** Called with each event and the state just before it. */
export type Observer<State = unknown, Event = GameEvent> = (event: Event, state: State) => void;

/** What a step is decided with. */
export interface Table<State = unknown, Event extends GameEvent = GameEvent> {
  readonly game: Game<State, Event>;
  readonly world: World<State, Event>;
  readonly dice: Dice;
  readonly repeats: RepeatCounter;
}

/** The `Step` that rules are given. It applies their events and keeps them, with their draws. */
export class RuleStep<State, Event extends GameEvent> implements Step<State, Event> {
  readonly key: number;
  readonly events: Event[] = [];
  readonly draws: Draw[] = [];
  readonly #world: World<State, Event>;
  readonly #dice: Dice;
  readonly #observe: Observer<State, Event> | undefined;
  readonly #repeats: RepeatCounter;

  constructor(table: Table<State, Event>, key: number, observe?: Observer<State, Event>) {
    this.#world = table.world;
    this.#dice = table.dice;
    this.#repeats = table.repeats;
    this.#repeats.beginStep();
    this.key = key;
    this.#observe = observe;
  }

  get state(): State {
    return this.#world.state;
  }

  emit(event: Event): void {
    if (typeof event?.type !== 'string') {
      throw new Error('An event must be an object with a string "type"');
    }
    if (this.events.length >= LIMITS.eventsPerStep) {
      throw new Error(`A step emitted more than ${LIMITS.eventsPerStep} events`);
    }
    const isShared = this.#world.sharesEvents && isFlat(event);
    const kept = isShared ? Object.freeze(event) : detached(event);
    this.events.push(kept);
    this.#observe?.(kept, this.#world.state);
    this.#world.apply(kept, isShared);
  }

  roll(label: string, subject: number, sides: number): number {
    const value = this.#draw(label, subject, sides);
    this.draws.push([this.events.length, label, subject, sides, value]);
    return value;
  }

  chance(label: string, subject: number, percent: number): boolean {
    if (!Number.isInteger(percent)) {
      throw new Error(`The chance "${label}" must be a whole percentage, not ${percent}`);
    }
    const value = this.#draw(label, subject, 100);
    this.draws.push([this.events.length, label, subject, 100, value, percent]);
    return value < percent;
  }

  pick<Item>(label: string, subject: number, items: readonly Item[]): Item {
    return items[this.roll(label, subject, items.length)] as Item;
  }

  #draw(label: string, subject: number, sides: number): number {
    if (typeof label !== 'string' || !Number.isSafeInteger(subject)) {
      throw new Error(`The draw "${label}" needs a string label and an integer subject`);
    }
    if (!Number.isSafeInteger(sides) || sides < 1) {
      throw new Error(`The draw "${label}" needs a whole number of sides from 1, not ${sides}`);
    }
    if (this.draws.length >= LIMITS.drawsPerStep) {
      throw new Error(`A step drew more than ${LIMITS.drawsPerStep} times`);
    }
    return this.#dice(this.key, label, subject, this.#repeats.next(label, subject), sides);
  }
}
