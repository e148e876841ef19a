import type { Game } from '../game.ts';
import { type Message, narrate } from '../presentation/narration.ts';
import type { Log } from './open.ts';
import { Playback } from './playback.ts';
import { type FaultRecord, type LogRecord, stepOf } from './records.ts';

/** A record with each of its events in words. */
export interface Told {
  readonly record: LogRecord;
  readonly messages: readonly Message[];
}

/** Applies a fault's events as far as they go. The caller rolls the world back afterwards. */
export function applyFault(playback: Playback, fault: FaultRecord): Message[] {
  return fault.events.map((event) => {
    const message = narrate(playback.game, event, playback.state);
    try {
      playback.world.apply(event);
    } catch {
      // This is the event that threw when it was played.
    }
    return message;
  });
}

/** Reads, folds and narrates the next record. */
export function tellNext(playback: Playback): Told | undefined {
  const messages: Message[] = [];
  const record = playback.next((event, state) => {
    messages.push(narrate(playback.game, event, state));
  });
  if (record?.kind !== 'fault') {
    return record && { record, messages };
  }
  const told = { record, messages: applyFault(playback, record) };
  playback.world.rollback();
  return told;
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
