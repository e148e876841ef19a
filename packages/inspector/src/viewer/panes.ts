import { type Colour, counted, type LogRecord } from '@runelog/core';
import { type Pane, type Paragraph, paragraph, section, TONE_COLOURS } from '@runelog/player';
import { differenceInWords, differences } from '../differences.ts';
import { drawInWords, drawsByEvent, eventsOf, headline } from '../wording.ts';
import type { Playhead } from './playhead.ts';

export const ASIDE_COLOURS: Readonly<Record<string, Colour>> = {
  note: 'yellow',
  refused: 'orange',
  rules: 'cyan',
};

/** A draw, or the event with this index. */
export interface CommandLine {
  readonly spans: Paragraph;
  readonly event?: number;
}

/** The command's draws and events in order, and how many routine events are left out. */
export function commandLines(
  { take, event: current }: Playhead,
  showsRoutine: boolean,
): { lines: CommandLine[]; hidden: number } {
  const { record, messages } = take;
  const dice = drawsByEvent(record).map((draws) =>
    draws.map((draw) => ({ spans: paragraph(` ${drawInWords(draw)}`, 'cyan') })),
  );
  let hidden = 0;
  const lines = eventsOf(record).flatMap(({ type }, event): CommandLine[] => {
    const { text = '', tone = 'plain' } = messages[event] ?? {};
    if (tone === 'quiet' && !showsRoutine && current === undefined) {
      hidden += 1;
      return [];
    }
    const spans: Paragraph = [
      { text: `${type} `, colour: 'sand' },
      { text, colour: TONE_COLOURS[tone] },
    ];
    return [...(dice[event] ?? []), { spans, event }];
  });
  return { lines: [...lines, ...(dice.at(-1) ?? [])], hidden };
}

export function commandTitle(record: LogRecord): string {
  return record.kind === 'fault'
    ? `FAULT after step ${record.after}: ${record.cmd}`
    : (headline(record) ?? '');
}

/** The command's draws and events, with the event at the playhead in focus. */
export function commandPane(playhead: Playhead, showsRoutine: boolean): Pane {
  const { take, stop, event: current } = playhead;
  const { record } = take;
  const { lines, hidden } = commandLines(playhead, showsRoutine);
  const above = [
    ...(record.kind === 'fault' ? [paragraph(record.fault, 'red')] : []),
    ...stop.asides.map((aside) => paragraph(headline(aside) ?? '', ASIDE_COLOURS[aside.kind])),
  ];
  const below = paragraph(`and ${counted(hidden, 'routine event')}; [a] shows them`, 'grey');
  return {
    title: commandTitle(record),
    colour: record.kind === 'fault' ? 'red' : 'white',
    lines: [...above, ...lines.map(({ spans }) => spans), ...(hidden > 0 ? [below] : [])],
    focus:
      current === undefined
        ? undefined
        : above.length + lines.findIndex(({ event }) => event === current),
    share: 3,
  };
}

export function changesTitle({ event, take }: Playhead): string {
  return event === undefined
    ? 'Changes'
    : `Changes by event ${event + 1} of ${take.messages.length}`;
}

export function changesPane(playhead: Playhead): Pane {
  const lines = differences(playhead.before, playhead.state).map((difference) =>
    paragraph(differenceInWords(difference)),
  );
  return { title: changesTitle(playhead), lines, share: 2 };
}

/** Both panes in full, with the events as they are in the log. */
export function detailPage(playhead: Playhead): Paragraph[] {
  const events = eventsOf(playhead.take.record).map((event) => paragraph(JSON.stringify(event)));
  const panes = [
    commandPane(playhead, true),
    changesPane(playhead),
    { title: 'Events as logged', lines: events },
  ];
  return panes.flatMap(({ title, lines }) =>
    section(title, lines.length > 0 ? lines : [paragraph('None.')]),
  );
}
