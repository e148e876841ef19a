import {
  capitalised,
  type GameEvent,
  type Message,
  type Point,
  type Sound,
  type Tone,
} from '@runelog/core';
import type { OfType } from './events.ts';

/** The words for each type of event. `state` is the world just before it. */
export type Narrators<State, Event extends GameEvent> = {
  [Type in Event['type']]: (event: OfType<Event, Type>, state: State) => Message;
};

/** A game's `narrate`, from its table. */
export function narrator<State, Event extends GameEvent>(
  narrators: Narrators<State, Event>,
): (event: Event, state: State) => Message {
  const byType = narrators as Record<Event['type'], (event: Event, state: State) => Message>;
  return (event, state) => byType[event.type as Event['type']](event, state);
}

const inTone =
  (tone: Tone) =>
  (text: string): Message => ({ text: capitalised(text), tone });

export const quiet = inTone('quiet');
export const plain = inTone('plain');
export const good = inTone('good');
export const bad = inTone('bad');
export const notice = inTone('notice');

/** The message with a sound, which comes from the cell `at`. */
export function heard(sound: Sound, message: Message, at?: Point): Message {
  return { ...message, sound, ...(at && { at }) };
}

/** The message with its sound coming from whoever makes it, who is not struck. */
export function madeBy({ x, y }: Point, message: Message): Message {
  return { ...message, heardAt: { x, y } };
}
