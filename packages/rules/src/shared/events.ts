import type { GameEvent } from '@runelog/core';

/** One type of event, with its fields. */
export type Of<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;

export type OfType<Event extends GameEvent, Type> = Extract<Event, { type: Type }>;

/** What each type of event does to the state. */
export type Evolutions<State, Event extends GameEvent> = {
  [Type in Event['type']]: (state: State, event: OfType<Event, Type>) => void;
};

/** A game's `evolve`, from its table. */
export function evolver<State, Event extends GameEvent>(
  title: string,
  evolutions: Evolutions<State, Event>,
): (state: State, event: Event) => void {
  const byType = evolutions as Record<Event['type'], (state: State, event: Event) => void>;
  return (state, event) => {
    const evolution = byType[event.type as Event['type']];
    if (!evolution) {
      throw new Error(`${title} has no event "${event.type}"`);
    }
    evolution(state, event);
  };
}

/** The evolution of an event that is only there to be told. */
export function unchanged(): void {}
