// What screens show, with no word on how: a front end turns a Display into cells or elements.
import type { Colour, PanelRow, Point, Row, Scene, TableRow, Tile } from '@runelog/core';
import type { Key } from './keys.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Span {
  readonly text: string;
  readonly colour?: Colour;
  /** Stands in for the text where it is a glyph of the game's. */
  readonly icon?: Tile;
}

export type Paragraph = readonly Span[];

export interface Mark extends Point {
  readonly style: 'path' | 'area' | 'hit' | 'cursor';
}

export interface KeyHelp {
  readonly key: string;
  readonly label: string;
}

/** Stands at the lower right. */
export interface Button {
  readonly key?: Key;
  readonly label: string;
  act(): void | Promise<void>;
}

/** What the mouse is on. `side` is -1 on a row's arrow that points back, and otherwise 1. */
export type Spot =
  | { readonly kind: 'nothing' | 'dialog' }
  | { readonly kind: 'row'; readonly index: number; readonly side: -1 | 1 }
  | ({ readonly kind: 'cell' } & Point)
  | { readonly kind: 'panel'; readonly row: PanelRow }
  | { readonly kind: 'step'; readonly step: number }
  | { readonly kind: 'key'; readonly key: Key }
  | { readonly kind: 'button'; readonly button: Button };

export interface DialogRow extends Row {
  readonly key?: string;
  /** The footer while it is selected. */
  readonly detail?: string;
  /** Under the footer while it is selected. */
  readonly table?: readonly TableRow[];
  /** A second column, between the label and the value. */
  readonly note?: string;
  /** Its value is one of several, and has arrows on both sides. */
  readonly isAdjustable?: boolean;
  /** It is a field, and this has been typed into it. */
  readonly field?: { readonly text: string; readonly blank: string };
}

export interface Dialog {
  readonly title: string;
  readonly colour?: Colour;
  /** A menu keeps out of the board's way, a banner stands in the middle, and a sheet is wide. */
  readonly style: 'menu' | 'banner' | 'sheet';
  readonly text: readonly Paragraph[];
  readonly rows: readonly DialogRow[];
  readonly selected?: number;
  /** It asks for a line of text, and this has been typed. */
  readonly typed?: string;
  /** Under the rows, in room that is kept for it so that the dialog does not jump. */
  readonly footer?: readonly Paragraph[];
}

/** Text that fills the screen, already wrapped and scrolled. */
export interface Page {
  readonly title: string;
  readonly lines: readonly Paragraph[];
  /** For a front end that asks for all the lines, and scrolls them itself. */
  readonly opensAt: 'top' | 'end';
}

export const FEWEST_PANE_ROWS = 6;

/** Lines under a title, beside other panes. */
export interface Pane {
  readonly title: string;
  readonly colour?: Colour;
  readonly lines: readonly Paragraph[];
  /** The line to highlight and keep in sight. */
  readonly focus?: number;
  /** Its part of the width, against the other panes' parts. */
  readonly share: number;
}

export interface TimelineMark {
  readonly step: number;
  readonly glyph: string;
  readonly colour: Colour;
}

export interface TimelineBar {
  readonly first: number;
  readonly last: number;
  readonly step: number;
  readonly marks: readonly TimelineMark[];
  readonly caption: Paragraph;
}

export interface Display {
  readonly scene?: Scene;
  readonly marks?: readonly Mark[];
  /** Oldest first. As many as fit are shown, from the end. */
  readonly messages?: readonly Paragraph[];
  /** Under the scene, in place of the messages. */
  readonly panes?: readonly Pane[];
  readonly timeline?: TimelineBar;
  /** Lines set in the middle, above the dialog. */
  readonly masthead?: readonly Paragraph[];
  readonly dialog?: Dialog;
  readonly page?: Page;
  readonly buttons?: readonly Button[];
  readonly keys: readonly KeyHelp[];
}

export function paragraph(text: string, colour?: Colour): Paragraph {
  return [{ text, colour }];
}

export function marked(cells: readonly Point[], style: Mark['style']): Mark[] {
  return cells.map(({ x, y }) => ({ x, y, style }));
}

export function buttonFor(buttons: readonly Button[] | undefined, key: Key): Button | undefined {
  return buttons?.find((button) => button.key === key);
}

export function keyHelp(...entries: [key: string, label: string][]): KeyHelp[] {
  return entries.map(([key, label]) => ({ key, label }));
}
