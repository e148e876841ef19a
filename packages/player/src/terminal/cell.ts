import type { Colour } from '@runelog/core';

export interface Style {
  readonly colour?: Colour;
  /** A dark wash behind the glyph. Without colours it is left out. */
  readonly wash?: Colour;
  /** A strong background. Without colours it becomes inverse video. */
  readonly fill?: Colour;
  /** The colour of the half of a cell that its half block leaves. */
  readonly under?: Colour;
  readonly bold?: boolean;
}

export interface Cell extends Style {
  /** Empty for the cell that the right half of a wide glyph covers. */
  readonly text: string;
}

/** Every cell is made here with every member, since cells of one shape are quicker to handle. */
export function cellOf(text: string, { colour, wash, fill, under, bold }: Style): Cell {
  return { text, colour, wash, fill, under, bold };
}

export const BLANK = cellOf(' ', {});

export function halfBlocks(upper?: Colour, lower?: Colour, wash?: Colour): Cell {
  return upper
    ? cellOf('▀', { colour: upper, under: lower, wash })
    : cellOf(lower ? '▄' : ' ', { colour: lower, wash });
}

export function sameStyle(left: Style, right: Style | undefined): boolean {
  return (
    right !== undefined &&
    left.colour === right.colour &&
    left.wash === right.wash &&
    left.fill === right.fill &&
    left.under === right.under &&
    left.bold === right.bold
  );
}
