import {
  type Game,
  isTick,
  isWorthTelling,
  type Log,
  shellWord,
  type Told,
  titleOf,
} from '@runelog/core';
import { eventsOf, happenings, headline } from './wording.ts';

const INDENT = '    ';

export function runInWords(log: Log, game: Game): string {
  return `${titleOf(game)}, seed ${log.header.seed}`;
}

/** True if the record is of this kind, or holds an event of this type. */
export function hasType({ record }: Told, type: string): boolean {
  return record.kind === type || eventsOf(record).some((event) => event.type === type);
}

/** True for a tick of a game in real time in which nothing worth telling happened. */
export function isIdle(game: Game, { record, messages }: Told): boolean {
  return isTick(game, record) && !messages.some(isWorthTelling);
}

/** Every draw and event of a record, or with `type` only those events and the draws behind them. */
export function detailLines(told: Told, type?: string): string[] {
  const head = headline(told.record);
  const lines = happenings(told, told.record.kind === type ? undefined : type);
  return head ? [head, ...lines.map((line) => INDENT + line)] : [];
}

/** A record as the player was told it. */
export function storyLines({ record, messages }: Told): string[] {
  const head = headline(record);
  const story = messages.filter(isWorthTelling).map(({ text }) => INDENT + text);
  return head ? [head, ...story] : [];
}

export function scriptHeading({ header }: Log): string {
  return `# runelog run ${header.game} --seed ${shellWord(header.seed)} --script FILE --log FILE`;
}

/** A record as a line of a script. Refusals and faults are kept, so that it gives the same log. */
export function scriptLines({ record }: Told): string[] {
  switch (record.kind) {
    case 'step':
      return record.cmd === undefined ? [] : [record.cmd];
    case 'refused':
      return [`${record.cmd} # refused`];
    case 'fault':
      return [`${record.cmd} # fault`];
    case 'checkpoint':
      return [];
    default:
      return [`# ${headline(record)}`];
  }
}
