import type { Controls } from '@runelog/core';
import { type Paragraph, paragraph, type Span } from '../display.ts';
import { clamp, type Key, keyName } from '../keys.ts';
import { type Keymap, MOVES } from '../settings/keymap.ts';
import { withKeys } from './personalised.ts';

export interface KeyBinding {
  readonly keys: readonly Key[];
  readonly label: string;
}

const KEY_COLUMNS = 6;
const PAGE = 80;
const HALF_PAGE = 39;
const THIRD_PAGE = 26;

const MOUSE = 'Click the board, a button, a row, or a key in the bar. A right click is Esc.';

/** The keys for moving, as they lie around the player, and the others that each has. */
function movement(keymap: Keymap, columns: number): Paragraph[] {
  const moves = keymap.bindings.filter(({ name }) => MOVES.some((move) => move.name === name));
  const cells = moves.map(({ keys, label }): Span[] => [
    { text: `${label.replace('Move ', '')} `.padStart(14) },
    {
      text: keys
        .map(keyName)
        .join(' ')
        .padEnd(THIRD_PAGE - 14),
      colour: 'cyan',
    },
  ]);
  const isLaidOut = cells.length > 0 && columns >= PAGE;
  return isLaidOut ? [0, 3, 6].map((first) => cells.slice(first, first + 3).flat()) : cells;
}

function inColumns(cells: readonly Paragraph[], columns: number): Paragraph[] {
  const rows = Math.ceil(cells.length / columns);
  return Array.from({ length: rows }, (_, row) =>
    cells.filter((_cell, index) => index % rows === row).flat(),
  );
}

export function section(title: string, lines: readonly Paragraph[]): Paragraph[] {
  return lines.length > 0 ? [paragraph(title, 'yellow'), ...lines, []] : [];
}

export function keyTable(bindings: readonly KeyBinding[], columns = PAGE): Paragraph[] {
  const cells = bindings.map(({ keys, label }): Span[] => [
    { text: keyName(keys[0] ?? '').padEnd(KEY_COLUMNS), colour: 'cyan' },
    { text: label.padEnd(HALF_PAGE - KEY_COLUMNS) },
  ]);
  const isNarrow = bindings.every(({ label }) => label.length < HALF_PAGE - KEY_COLUMNS);
  return inColumns(cells, isNarrow && columns >= PAGE ? 2 : 1);
}

export function helpPage(controls: Controls, keymap: Keymap, columns: number): Paragraph[] {
  const others = keymap.bindings.filter(({ name }) => !MOVES.some((move) => move.name === name));
  const legend = (controls.legend ?? []).map(({ icon, label }): Span[] => [
    { text: icon.glyph, icon },
    { text: ` ${label}`.padEnd(THIRD_PAGE - 1) },
  ]);
  const guide = (controls.guide ?? [])
    .flatMap((text) => [paragraph(withKeys(text, keymap)), []])
    .slice(0, -1);
  return [
    ...section('Moving', movement(keymap, columns)),
    ...section('Keys', keyTable(others, columns)),
    ...section('Mouse', [paragraph(MOUSE)]),
    ...section('How to play', guide),
    ...section(
      'What you see',
      inColumns(legend, clamp(Math.floor((columns - 2) / THIRD_PAGE), 1, 3)),
    ),
  ].slice(0, -1);
}
