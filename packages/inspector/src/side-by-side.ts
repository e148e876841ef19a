import {
  artOf,
  type Board,
  fieldOf,
  type Label,
  type Point,
  type Region,
  regionAround,
  type Scene,
  tilesIn,
} from '@runelog/core';
import { clamp, fitted, rowInWords } from '@runelog/player';

/** A line of text in which some stretches are marked. */
export type MarkedLine = readonly { readonly text: string; readonly isMarked?: boolean }[];

type Glyphs = readonly (readonly string[])[];

/** A field of tiles may be a whole world, and is compared around its focus only. */
const FIELD_REGION = { width: 80, height: 21 };
const GUTTER = { text: ' | ' };

function labelText({ icon, label, value = '', width, isCentred }: Label): string {
  const margin = isCentred ? Math.max(0, Math.floor((width - label.length) / 2)) : 0;
  const left = ' '.repeat(margin) + (icon ? `${icon.glyph} ` : '') + label;
  return fitted(left, Math.max(0, width - value.length)) + value;
}

function glyphsOn(board: Board | undefined, region: Region): Glyphs {
  const rows = (board ? tilesIn(board, region) : []).map((tiles) =>
    tiles.map((tile) => tile?.glyph ?? ' '),
  );
  const put = (x: number, y: number, glyphs: readonly string[], clear?: string): void => {
    const row = rows[Math.round(y) - region.y] ?? [];
    const first = Math.round(x) - region.x;
    for (const [offset, glyph] of glyphs.entries()) {
      if (glyph !== clear && row[first + offset] !== undefined) {
        row[first + offset] = glyph;
      }
    }
  };
  for (const { x, y, glyph } of board?.sprites ?? []) {
    put(x, y, [glyph]);
  }
  for (const picture of board?.pictures ?? []) {
    for (const [down, line] of artOf(picture).ascii.entries()) {
      put(picture.x, picture.y + down, [...line], ' ');
    }
  }
  for (const label of board?.labels ?? []) {
    put(label.x, label.y, [...labelText(label)]);
  }
  return rows;
}

function widthOfGlyphs(...sides: Glyphs[]): number {
  return Math.max(0, ...sides.map((rows) => rows[0]?.length ?? 0));
}

function everyCell(left: Glyphs, right: Glyphs): Point[][] {
  const columns = widthOfGlyphs(left, right);
  return Array.from({ length: Math.max(left.length, right.length) }, (_row, y) =>
    Array.from({ length: columns }, (_cell, x) => ({ x, y })),
  );
}

function boardLines(left: Glyphs, right: Glyphs, width: number, focus: number): MarkedLine[] {
  const differs = ({ x, y }: Point): boolean => left[y]?.[x] !== right[y]?.[x];
  const rows = everyCell(left, right);
  const columns = widthOfGlyphs(left, right);
  // A board that is too wide is shown around the difference nearest to its focus.
  const [centre = focus] = rows
    .flatMap((cells) => cells.filter(differs).map(({ x }) => x))
    .sort((first, second) => Math.abs(first - focus) - Math.abs(second - focus));
  const first = clamp(Math.round(centre - width / 2), 0, columns - width);
  const half = (side: Glyphs, y: number): MarkedLine =>
    Array.from({ length: width }, (_, index) => ({
      text: fitted(side[y]?.[first + index] ?? '', 1),
      isMarked: differs({ x: first + index, y }),
    }));
  const hidden = rows
    .flat()
    .filter((cell) => differs(cell) && (cell.x < first || cell.x >= first + width));
  const caption = `(columns ${first} to ${first + width - 1} of ${columns}; ${hidden.length} cells differ outside them)`;
  return [
    ...rows.map((_cells, y) => [...half(left, y), GUTTER, ...half(right, y)]),
    ...(columns > width ? [[{ text: caption }]] : []),
  ];
}

function panelTexts({ panels }: Scene): string[][] {
  return panels.map(({ title, rows }) => [...(title ? [title] : []), ...rows.map(rowInWords)]);
}

function textLine(left: string, right: string, width: number): MarkedLine {
  return [{ text: fitted(left, width) }, GUTTER, { text: fitted(right, width) }];
}

/** Only the rows that differ. */
function panelLines(left: Scene, right: Scene, width: number): MarkedLine[] {
  const [lefts, rights] = [panelTexts(left), panelTexts(right)];
  return Array.from({ length: Math.max(lefts.length, rights.length) }).flatMap((_panel, panel) => {
    const [leftRows = [], rightRows = []] = [lefts[panel], rights[panel]];
    return Array.from({ length: Math.max(leftRows.length, rightRows.length) }).flatMap(
      (_row, row) => {
        const [one = '', other = ''] = [leftRows[row], rightRows[row]];
        return one === other ? [] : [textLine(one, other, width)];
      },
    );
  });
}

export interface View {
  readonly title: string;
  readonly scene: Scene;
}

/** Two views next to each other in `columns` columns, with the cells that differ marked. */
export function sideBySide(left: View, right: View, columns: number): MarkedLine[] {
  const regions = [left, right].flatMap(({ scene: { board } }) =>
    board ? regionAround(board, 'width' in board.tiles ? FIELD_REGION : fieldOf(board)) : [],
  );
  const [region = { x: 0, y: 0, width: 0, height: 0 }] = regions.sort(
    (one, other) => other.width * other.height - one.width * one.height,
  );
  const boards = [glyphsOn(left.scene.board, region), glyphsOn(right.scene.board, region)] as const;
  const room = Math.max(1, Math.floor((columns - GUTTER.text.length) / 2));
  const width = Math.min(room, Math.max(38, widthOfGlyphs(...boards)));
  return [
    textLine(left.title, right.title, width),
    ...boardLines(...boards, width, (left.scene.board?.focus.x ?? 0) - region.x),
    ...panelLines(left.scene, right.scene, width),
  ];
}
