// What an older version of a game recorded, as today's would have recorded it.
import { type Game, type GameEvent, shapeOf } from '../game.ts';
import type { LogRecord, OriginRecord } from './records.ts';

function migratedEvent({ version, migrations }: Game, event: GameEvent, rules: number): GameEvent {
  let migrated = event;
  for (let from = rules; from < version; from += 1) {
    migrated = migrations?.events?.[from]?.(migrated) ?? migrated;
  }
  return migrated;
}

/** It keeps its old shape if a migration is missing, and is then refused where it is folded. */
function migratedOrigin(game: Game, record: OriginRecord): OriginRecord {
  const migrate = record.shape < shapeOf(game) && game.migrations?.states?.[record.shape];
  return migrate
    ? migratedOrigin(game, { ...record, shape: record.shape + 1, origin: migrate(record.origin) })
    : record;
}

/** `rules` is the version that the record was played under. Checkpoints are ignored, not migrated. */
export function migrated(game: Game, record: LogRecord, rules: number): LogRecord {
  if (record.kind === 'origin') {
    return migratedOrigin(game, record);
  }
  if (rules < game.version && (record.kind === 'step' || record.kind === 'fault')) {
    return { ...record, events: record.events.map((event) => migratedEvent(game, event, rules)) };
  }
  return record;
}
