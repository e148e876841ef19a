// Coloured words and rows. All that a game or a log says is set as text, never as markup.
import type { Row } from '@runelog/core';
import { clamp, type Paragraph } from '@runelog/player';
import type { JSX } from 'preact';
import { css } from '../look.ts';
import { Icon } from '../stage/icon.tsx';

export function Spans({ spans }: { spans: Paragraph }): JSX.Element {
  return (
    <>
      {spans.map(({ text, colour, icon }) =>
        icon ? <Icon tile={icon} /> : <span style={{ color: css(colour) }}>{text}</span>,
      )}
    </>
  );
}

export function Paragraphs({ paragraphs }: { paragraphs: readonly Paragraph[] }): JSX.Element {
  return (
    <>
      {paragraphs.map((spans) => (
        <p class="line">
          <Spans spans={spans} />
        </p>
      ))}
    </>
  );
}

function gaugeOf({ value, max, colour }: NonNullable<Row['bar']>): string {
  const percent = clamp(value / max || 0, 0, 1) * 100;
  return `linear-gradient(90deg, ${css(colour, 'fill')} ${percent}%, ${css(colour, 'wash')} 0)`;
}

export function RowView({ row }: { row: Row }): JSX.Element {
  const { icon, label, value, bar, colour = bar && 'white' } = row;
  return (
    <span class="row" style={{ color: css(colour) }}>
      {icon && <Icon tile={icon} />}
      <span class={bar ? 'cells gauge' : 'cells'} style={{ background: bar && gaugeOf(bar) }}>
        <span class="label">{label}</span>
        {value && <span class="value">{value}</span>}
      </span>
    </span>
  );
}
