import type { Colour, Tile } from '@runelog/core';
import type { Paragraph, Size, Spot } from '../display.ts';
import { glyphsOf, isPlain } from '../text-layout.ts';
import { BLANK, type Cell, cellOf, halfBlocks, type Style } from './cell.ts';

export interface Abilities {
  readonly isAscii?: boolean;
  readonly isMonochrome?: boolean;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

interface Zone {
  readonly box: Box;
  spotAt(column: number, row: number): Spot;
}

function isInside({ x, y, width, height }: Box, column: number, row: number): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

const ASCII_STAND_INS: Readonly<Record<string, string>> = {
  '─': '-',
  '│': '|',
  '┌': '+',
  '┐': '+',
  '└': '+',
  '┘': '+',
  '█': '#',
  '▀': '"',
  '▄': ',',
};

/** A screenful of cells. Whatever is drawn off its edges is dropped. */
export class Frame {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Cell[];
  /** Whether half blocks in colour can stand for pixels. */
  readonly hasPixels: boolean;
  readonly #isAscii: boolean;
  readonly #zones: Zone[] = [];
  #clip: Box;

  constructor({ columns, rows }: Size, { isAscii = false, isMonochrome }: Abilities = {}) {
    this.columns = columns;
    this.rows = rows;
    this.hasPixels = !isAscii && !isMonochrome;
    this.#isAscii = isAscii;
    this.#clip = { x: 0, y: 0, width: columns, height: rows };
    this.cells = new Array<Cell>(columns * rows).fill(BLANK);
  }

  /** Drops whatever `draw` puts outside the box. */
  within(box: Box, draw: () => void): void {
    const whole = this.#clip;
    this.#clip = box;
    draw();
    this.#clip = whole;
  }

  /** Says what the mouse finds in a box. A later zone covers an earlier one. */
  zone(box: Box, spotAt: Zone['spotAt']): void {
    this.#zones.push({ box, spotAt });
  }

  spotAt(column: number, row: number): Spot {
    const zone = this.#zones.findLast(({ box }) => isInside(box, column, row));
    return zone?.spotAt(column, row) ?? { kind: 'nothing' };
  }

  /** Colours the upper or the lower half of a cell. There are two `pixelRow`s to a row. */
  pixel(x: number, pixelRow: number, colour: Colour): void {
    const y = Math.floor(pixelRow / 2);
    const old = this.#at(x, y);
    const oldUpper = old?.text === '▀' ? old.colour : undefined;
    const oldLower = old?.text === '▄' ? old.colour : old?.under;
    const [upper, lower] = pixelRow % 2 === 0 ? [colour, oldLower] : [oldUpper, colour];
    this.#put(x, y, halfBlocks(upper, lower, old?.wash));
  }

  /** Writes text, cut off at the column `limit`. Returns the column after it. */
  write(x: number, y: number, text: string, style: Style = {}, limit = this.columns): number {
    let column = x;
    for (const glyph of glyphsOf(text)) {
      if (column + glyph.width > Math.min(limit, this.columns)) {
        break;
      }
      const isReplaced = this.#isAscii && !/^[ -~]$/.test(glyph.text);
      for (let half = 0; half < glyph.width; half += 1) {
        const own = half === 0 ? glyph.text : '';
        const shown = isReplaced ? (ASCII_STAND_INS[glyph.text] ?? '?') : own;
        this.#put(column + half, y, cellOf(shown, style));
      }
      column += glyph.width;
    }
    return column;
  }

  /** Draws a tile in exactly one cell. */
  tile(x: number, y: number, tile: Tile, style?: Style): void {
    const { glyph, ascii, colour, background, pixels } = tile;
    if (pixels && this.hasPixels) {
      this.#put(x, y, halfBlocks(pixels[0], pixels[1], background));
      return;
    }
    const text = this.#isAscii ? (ascii ?? glyph) : glyph;
    const look = style ? { colour, wash: background, ...style } : { colour, wash: background };
    if (text.length === 1 && ((text >= ' ' && text <= '~') || (!this.#isAscii && isPlain(text)))) {
      this.#put(x, y, cellOf(text, look));
    } else if (this.write(x, y, text, look, x + 1) === x) {
      this.write(x, y, ascii ?? '?', look, x + 1);
    }
  }

  spans(x: number, y: number, spans: Paragraph, limit = this.columns): number {
    let column = x;
    for (const { text, colour, icon } of spans) {
      if (icon) {
        this.tile(column, y, icon);
      }
      column = icon ? column + 1 : this.write(column, y, text, { colour }, limit);
    }
    return column;
  }

  clear({ x, y, width, height }: Box): void {
    for (let row = y; row < y + height; row += 1) {
      for (let column = x; column < Math.min(x + width, this.columns); column += 1) {
        this.#put(column, row, BLANK);
      }
    }
  }

  /** Changes the style of `width` cells and keeps their text. */
  restyle(x: number, y: number, width: number, style: Style): void {
    for (let column = x; column < x + width; column += 1) {
      const cell = this.#at(column, y);
      if (cell) {
        this.cells[y * this.columns + column] = { ...cell, ...style };
      }
    }
  }

  toText(): string {
    return Array.from({ length: this.rows }, (_, row) =>
      this.cells
        .slice(row * this.columns, (row + 1) * this.columns)
        .map(({ text }) => text)
        .join('')
        .trimEnd(),
    ).join('\n');
  }

  #at(x: number, y: number): Cell | undefined {
    return isInside(this.#clip, x, y) ? this.cells[y * this.columns + x] : undefined;
  }

  #put(x: number, y: number, cell: Cell): void {
    const old = this.#at(x, y);
    if (!old) {
      return;
    }
    const index = y * this.columns + x;
    // Covering half of a wide glyph blanks its other half.
    if (old.text === '' && cell.text !== '') {
      this.cells[index - 1] = BLANK;
    }
    if (this.#at(x + 1, y)?.text === '') {
      this.cells[index + 1] = BLANK;
    }
    this.cells[index] = cell;
  }
}
