import type { Point, Tile, TileField } from '@runelog/core';
import type { Easel, Frame } from './frame.ts';
import { type Pen, surface, wrapped } from './surface.ts';

function looksAlike(one: Tile | undefined, other: Tile | undefined): boolean {
  return (
    one === other ||
    (one?.glyph === other?.glyph &&
      one?.colour === other?.colour &&
      one?.background === other?.background &&
      one?.image === other?.image &&
      one?.isDim === other?.isDim &&
      one?.pixels?.[0] === other?.pixels?.[0] &&
      one?.pixels?.[1] === other?.pixels?.[1])
  );
}

/**
 * The tiles in sight, on a canvas of their own that wraps round at its edges. A tile keeps its
 * place there as the camera moves, so only those that change or come into sight are drawn.
 */
export class TileLayer {
  readonly #easel: Easel;
  readonly #columns: number;
  readonly #rows: number;
  readonly #pen: Pen;
  readonly #drawn: (Tile | undefined)[];
  #field?: TileField;
  #corner: Point = { x: 0, y: 0 };

  constructor(easel: Easel) {
    const { width, height, cell } = easel.layout;
    this.#easel = easel;
    this.#columns = Math.ceil(width / cell.width) + 1;
    this.#rows = Math.ceil(height / cell.height) + 1;
    this.#pen = surface({ width: this.#columns * cell.width, height: this.#rows * cell.height });
    this.#drawn = Array(this.#columns * this.#rows).fill(undefined);
  }

  draw({ pen, camera, layout }: Frame, field: TileField): void {
    const { canvas } = this.#pen;
    this.#refresh(field, {
      x: Math.floor(camera.x / layout.cell.width),
      y: Math.floor(camera.y / layout.cell.height),
    });
    const left = camera.x - wrapped(camera.x, canvas.width);
    const top = camera.y - wrapped(camera.y, canvas.height);
    for (let y = top; y < camera.y + layout.height; y += canvas.height) {
      for (let x = left; x < camera.x + layout.width; x += canvas.width) {
        pen.drawImage(canvas, x, y);
      }
    }
  }

  #refresh(field: TileField, corner: Point): void {
    if (field === this.#field && corner.x === this.#corner.x && corner.y === this.#corner.y) {
      return;
    }
    this.#field = field;
    this.#corner = corner;
    for (let y = corner.y; y < corner.y + this.#rows; y += 1) {
      for (let x = corner.x; x < corner.x + this.#columns; x += 1) {
        this.#put(wrapped(x, this.#columns), wrapped(y, this.#rows), field.at(x, y));
      }
    }
  }

  #put(column: number, row: number, tile: Tile | undefined): void {
    const slot = row * this.#columns + column;
    if (looksAlike(tile, this.#drawn[slot])) {
      return;
    }
    const { layout, paints } = this.#easel;
    const { width, height } = layout.cell;
    const box = [column * width, row * height, width, height] as const;
    const bitmap = tile && paints.tile(tile, layout);
    this.#drawn[slot] = tile;
    if (tile?.background) {
      this.#pen.fillStyle = paints.style(tile.background, 'wash', tile.isDim);
      this.#pen.fillRect(...box);
    } else {
      this.#pen.clearRect(...box);
    }
    if (bitmap) {
      this.#pen.drawImage(bitmap, ...box);
    }
  }
}
