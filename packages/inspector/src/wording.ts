import type { Draw, GameEvent, LogRecord, Told } from '@runelog/core';

const MOST_SHOWN = 8;

/** The first few items' lines, and a count of the rest. */
export function firstFew<Item>(
  items: readonly Item[],
  linesOf: (item: Item) => string[],
  most = MOST_SHOWN,
): string[] {
  const rest = items.length > most ? [`  ... and ${items.length - most} more`] : [];
  return [...items.slice(0, most).flatMap(linesOf), ...rest];
}

export function drawInWords([, label, subject, sides, value, threshold]: Draw): string {
  const roll = `${label} #${subject} rolled ${value}`;
  if (threshold === undefined) {
    return `${roll} of 0-${sides - 1}`;
  }
  return `${roll}, ${value < threshold ? 'under' : 'not under'} ${threshold}`;
}

/** One line that says what a record is; `undefined` for a checkpoint, which is only a cache. */
export function headline(record: LogRecord): string | undefined {
  switch (record.kind) {
    case 'step':
      return `step ${record.n}: ${record.cmd ?? '(the world is created)'}`;
    case 'refused':
      return `refused after step ${record.after}: ${record.cmd}: ${record.refused}`;
    case 'fault':
      return `FAULT after step ${record.after}: ${record.cmd}: ${record.fault}`;
    case 'note':
      return `note after step ${record.after}: ${record.note}`;
    case 'rules':
      return `rules version ${record.rules} from step ${record.after + 1} on`;
    case 'origin':
      return `step ${record.after}: (the log starts from a given state)`;
    case 'checkpoint':
      return undefined;
  }
}

export function eventsOf(record: LogRecord): readonly GameEvent[] {
  return 'events' in record ? record.events : [];
}

export function drawsOf(record: LogRecord): readonly Draw[] {
  return 'draws' in record ? record.draws : [];
}

/** The draws made just before each event, and lastly those made after them all. */
export function drawsByEvent(record: LogRecord): Draw[][] {
  const groups = Array.from({ length: eventsOf(record).length + 1 }, (): Draw[] => []);
  for (const draw of drawsOf(record)) {
    groups[draw[0]]?.push(draw);
  }
  return groups;
}

/** A record's draws and events in the order in which they happened. */
export function happenings({ record, messages }: Told, type?: string): string[] {
  const events = eventsOf(record);
  return drawsByEvent(record).flatMap((group, index) => {
    const draws = group.map((draw) => `dice: ${drawInWords(draw)}`);
    const event = events[index];
    if (type !== undefined && event?.type !== type) {
      return [];
    }
    return event ? [...draws, `${event.type}: ${messages[index]?.text}`] : draws;
  });
}
