import type { Controls } from '@runelog/core';
import { type Paragraph, paragraph, type Span } from '../display.ts';
import { type Key, keyName } from '../keys.ts';

export interface KeyBinding {
  readonly keys: readonly Key[];
  readonly label: string;
}

const KEY_COLUMNS = 6;
const HALF_PAGE = 39;
const THIRD_PAGE = 26;

const MOVEMENT = [
  'y k u    7 8 9    Arrows move too.',
  'h @ l    4 5 6    5 waits a turn.',
  'b j n    1 2 3',
];

function inColumns(cells: readonly Paragraph[], columns: number): Paragraph[] {
  const rows = Math.ceil(cells.length / columns);
  return Array.from({ length: rows }, (_, row) =>
    cells.filter((_cell, index) => index % rows === row).flat(),
  );
}

export function section(title: string, lines: readonly Paragraph[]): Paragraph[] {
  return lines.length > 0 ? [paragraph(title, 'yellow'), ...lines, []] : [];
}

export function keyTable(bindings: readonly KeyBinding[]): Paragraph[] {
  const cells = bindings.map(({ keys, label }): Span[] => [
    { text: keyName(keys[0] ?? '').padEnd(KEY_COLUMNS), colour: 'cyan' },
    { text: label.padEnd(HALF_PAGE - KEY_COLUMNS) },
  ]);
  return inColumns(cells, 2);
}

export function helpPage(controls: Controls, ownKeys: readonly KeyBinding[]): Paragraph[] {
  const legend = (controls.legend ?? []).map(({ icon, label }): Span[] => [
    { text: icon.glyph, icon },
    { text: ` ${label}`.padEnd(THIRD_PAGE - 1) },
  ]);
  const guide = (controls.guide ?? []).flatMap((text) => [paragraph(text), []]).slice(0, -1);
  return [
    ...section('Moving', controls.direction ? MOVEMENT.map((line) => paragraph(line)) : []),
    ...section('Keys', keyTable([...Object.values(controls.actions), ...ownKeys])),
    ...section('How to play', guide),
    ...section('What you see', inColumns(legend, 3)),
  ].slice(0, -1);
}
