import { createWorld } from '../engine/world.ts';
import type { Game, GameEvent } from '../game.ts';
import { type Message, narrate } from '../presentation/narration.ts';
import type { Log } from './open.ts';
import { Playback } from './playback.ts';
import { type FaultRecord, type LogRecord, stepOf } from './records.ts';

/** A record with each of its events in words. */
export interface Told {
  readonly record: LogRecord;
  readonly messages: readonly Message[];
}

/** Events taken one at a time. */
export interface Unfolded {
  readonly messages: readonly Message[];
  /** The world before the first event, and after each. They are frozen and share their structure. */
  readonly states: readonly unknown[];
}

/** Applies events to a copy of a state. One that throws, as a fault's last may, changes nothing. */
export function unfold(game: Game, before: unknown, events: readonly GameEvent[]): Unfolded {
  const world = createWorld(game, before, 'frozen');
  const states = [world.state];
  const messages = events.map((event) => {
    const message = narrate(game, event, world.state);
    try {
      world.apply(event);
    } catch {
      // The world stays as it was.
    }
    states.push(world.state);
    return message;
  });
  return { messages, states };
}

/** The broken world that a fault left, before it was undone. */
export function stateInFault({ game, state }: Playback, fault: FaultRecord): unknown {
  return unfold(game, state, fault.events).states.at(-1);
}

/** Reads, folds and narrates the next record. */
export function tellNext(playback: Playback): Told | undefined {
  const { game } = playback;
  const messages: Message[] = [];
  const record = playback.next((event, state) => {
    messages.push(narrate(game, event, state));
  });
  if (record?.kind === 'fault') {
    return { record, messages: unfold(game, playback.state, record.events).messages };
  }
  return record && { record, messages };
}

/** The records of steps `from` to `to`, in words. Returns the playback as it stands afterwards. */
export function* tell(log: Log, game: Game, from = 0, to = Infinity): Generator<Told, Playback> {
  const playback = Playback.near(log, game, from - 1).advanceTo(from - 1);
  for (let told = tellNext(playback); told; told = tellNext(playback)) {
    const step = stepOf(told.record);
    if (step > to) {
      break;
    }
    if (step >= from) {
      yield told;
    }
  }
  return playback;
}
