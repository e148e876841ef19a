import type { Controls } from '@runelog/core';
import type { Display, Paragraph, Span } from '@runelog/player';

type Legend = NonNullable<Controls['legend']>;

const GLYPH_IN_BRACKETS = /(\(\S\))/u;

function spansOf(span: Span, legend: Legend): Span[] {
  return span.text.split(GLYPH_IN_BRACKETS).map((text) => {
    const entry = legend.find(({ icon }) => icon.image && text === `(${icon.glyph})`);
    return { ...span, text, icon: entry?.icon ?? span.icon };
  });
}

/** Where words point to a glyph, as in "a puddle (~)", the page shows its picture instead. */
export function illustrated(display: Display, legend: Legend = []): Display {
  const { messages, page } = display;
  const pictured = (spans: Paragraph): Paragraph => spans.flatMap((span) => spansOf(span, legend));
  return {
    ...display,
    messages: messages?.map(pictured),
    page: page && { ...page, lines: page.lines.map(pictured) },
  };
}
