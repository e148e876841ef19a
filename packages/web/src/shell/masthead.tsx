import type { Paragraph } from '@runelog/player';
import type { JSX } from 'preact';
import { css } from '../look.ts';
import { Paragraphs } from '../parts/text.tsx';

const HALVES: Readonly<Record<string, readonly number[]>> = { '▀': [0], '▄': [1], '█': [0, 1] };

function isDrawn([span]: Paragraph): boolean {
  return /^[▀▄█ ]+$/.test(span?.text ?? '');
}

/** Lines of half blocks become the pixels that they stand for, since a font leaves seams. */
export function Masthead({ lines }: { lines: readonly Paragraph[] }): JSX.Element {
  const drawn = lines.filter(isDrawn).flat();
  const pixels = drawn.flatMap(({ text }, row) =>
    [...text].flatMap((block, x) =>
      HALVES[block]?.map((half) => `M${x} ${row * 2 + half}h1v1h-1z`),
    ),
  );
  const size = `0 0 ${drawn[0]?.text.length ?? 0} ${drawn.length * 2}`;
  return (
    <header class="masthead">
      <svg viewBox={size} role="img" aria-label="Runelog" shape-rendering="crispEdges">
        <path d={pixels.join('')} fill={css(drawn[0]?.colour)} />
      </svg>
      <Paragraphs paragraphs={lines.filter((line) => line.length > 0 && !isDrawn(line))} />
    </header>
  );
}
