import { type Colour, counted } from '@runelog/core';
import { type Pane, type Paragraph, paragraph, section, TONE_COLOURS } from '@runelog/player';
import { differenceInWords, differences } from '../differences.ts';
import { drawInWords, drawsOf, eventsOf, headline } from '../wording.ts';
import type { Playhead } from './playhead.ts';

const ASIDE_COLOURS: Record<string, Colour> = { note: 'yellow', refused: 'orange', rules: 'cyan' };

/** The command's draws and events, with the event at the playhead in focus. */
export function commandPane({ take, stop, event: current }: Playhead, showsRoutine: boolean): Pane {
  const { record, messages } = take;
  const lines: Paragraph[] = [
    ...(record.kind === 'fault' ? [paragraph(record.fault, 'red')] : []),
    ...stop.asides.map((aside) => paragraph(headline(aside) ?? '', ASIDE_COLOURS[aside.kind])),
  ];
  const dice = (index: number): Paragraph[] =>
    drawsOf(record)
      .filter(([precedes]) => precedes === index)
      .map((draw) => paragraph(` ${drawInWords(draw)}`, 'cyan'));
  let focus: number | undefined;
  let hidden = 0;
  for (const [index, { type }] of eventsOf(record).entries()) {
    const { text = '', tone = 'plain' } = messages[index] ?? {};
    if (tone === 'quiet' && !showsRoutine && current === undefined) {
      hidden += 1;
      continue;
    }
    lines.push(...dice(index));
    focus = index === current ? lines.length : focus;
    lines.push([
      { text: `${type} `, colour: 'sand' },
      { text, colour: TONE_COLOURS[tone] },
    ]);
  }
  lines.push(...dice(messages.length));
  if (hidden > 0) {
    lines.push(paragraph(`and ${counted(hidden, 'routine event')}; [a] shows them`, 'grey'));
  }
  const title =
    record.kind === 'fault' ? `FAULT after step ${record.after}: ${record.cmd}` : headline(record);
  return {
    title: title ?? '',
    colour: record.kind === 'fault' ? 'red' : 'white',
    lines,
    focus,
    share: 3,
  };
}

export function changesPane({ before, state, event, take }: Playhead): Pane {
  const title =
    event === undefined ? 'Changes' : `Changes by event ${event + 1} of ${take.messages.length}`;
  const lines = differences(before, state).map((difference) =>
    paragraph(differenceInWords(difference)),
  );
  return { title, lines, share: 2 };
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
