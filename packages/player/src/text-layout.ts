import { printable } from '@runelog/core';
import stringWidth from 'string-width';
import type { Paragraph, Span } from './display.ts';

export interface Glyph {
  readonly text: string;
  readonly width: number;
}

/**
 * Characters that always stand alone in one column: Latin letters, punctuation, arrows, mathematics,
 * boxes, blocks, shapes, Braille and the symbols that are not emoji by themselves. Unicode's full
 * tables take longer to load than a game does, so they are left for other text.
 */
const PLAIN =
  /^[ -~\xa0-\xac\xae-\u02ff\u0391-\u0482\u2010-\u2027\u2030-\u205e\u2190-\u2319\u2500-\u25fc\u2600-\u2613\u2616-\u262f\u2638-\u2647\u2654-\u267e\u2690-\u2692\u2694-\u26a0\u270c-\u2727\u2729-\u274b\u2800-\u28ff]*$/;
let segmenter: Intl.Segmenter | undefined;
/** A board asks for the same few characters a thousand times a frame. */
const loneGlyphs = new Map<string, readonly Glyph[]>();

export function isPlain(text: string): boolean {
  return PLAIN.test(text);
}

/** The text as it will be shown, a character at a time. Control characters are spelled out. */
export function glyphsOf(text: string): readonly Glyph[] {
  if (isPlain(text)) {
    return [...text].map((character) => ({ text: character, width: 1 }));
  }
  const known = loneGlyphs.get(text);
  if (known) {
    return known;
  }
  segmenter ??= new Intl.Segmenter();
  const glyphs = [...segmenter.segment(printable(text))]
    .map(({ segment }) => ({ text: segment, width: stringWidth(segment) }))
    .filter(({ width }) => width > 0);
  if (text.length === 1) {
    loneGlyphs.set(text, glyphs);
  }
  return glyphs;
}

export function widthOf(text: string): number {
  return isPlain(text) ? text.length : glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

/** The text in exactly this many columns, cut off or padded. */
export function fitted(text: string, columns: number): string {
  const [kept = ''] = pieces(printable(text), columns);
  return kept + ' '.repeat(Math.max(0, columns - widthOf(kept)));
}

export function paragraphWidth(spans: Paragraph): number {
  return spans.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** Cuts a word that is wider than a line into pieces that fit. */
function pieces(word: string, columns: number): string[] {
  if (widthOf(word) <= columns) {
    return [word];
  }
  const parts = [''];
  let used = 0;
  for (const { text, width } of glyphsOf(word)) {
    if (used + width > columns) {
      parts.push('');
      used = 0;
    }
    parts[parts.length - 1] += text;
    used += width;
  }
  return parts;
}

/** Breaks a paragraph into lines at its spaces. An empty one gives one empty line. */
export function wrap(spans: Paragraph, columns: number): Paragraph[] {
  let line: Span[] = [];
  const lines = [line];
  let used = 0;
  for (const span of spans) {
    for (const text of span.text.split(/( +)/).flatMap((word) => pieces(word, columns))) {
      const width = widthOf(text);
      if (used + width > columns && text.trim() !== '') {
        line = [];
        lines.push(line);
        used = 0;
      }
      if (text !== '' && used + width <= columns) {
        line.push({ ...span, text });
      }
      used += width;
    }
  }
  return lines;
}

export function wrapAll(paragraphs: readonly Paragraph[], columns: number): Paragraph[] {
  return paragraphs.flatMap((spans) => wrap(spans, columns));
}

/** The last `rows` lines of the paragraphs, wrapping only as many as it needs. */
export function lastLines(
  paragraphs: readonly Paragraph[],
  columns: number,
  rows: number,
): Paragraph[] {
  return rows > 0 ? wrapAll(paragraphs.slice(-rows), columns).slice(-rows) : [];
}
