import type { Scenario } from '@runelog/lab/testing';
import type { Event } from '../events.ts';
import type { State } from '../state.ts';

/** The events of the latest `when` that are of these types, in order. */
export function eventsOf(game: Scenario<State, Event>, ...types: Event['type'][]): Event[] {
  return game.events.filter(({ type }) => types.includes(type));
}
