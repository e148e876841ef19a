import type { Point, Tile, TileField } from '@runelog/core';
import { LAST_BUILDING_COLUMN } from '../field.ts';
import type { State } from '../state.ts';
import { BOARD, cornerOf, middleOf, siteAt } from './layout.ts';
import { THEMES, type Theme } from './looks.ts';
import { reaches, type Selection, towerOn } from './selection.ts';

const BLANK: Tile = { glyph: ' ', colour: 'text' };

/** One cell in about this many has each piece of scenery. */
const SCENERY_GAP = 23;

function sceneryAt({ x, y }: Point, { scenery }: Theme): Tile {
  const scatter = (x * x * 7 + x * y * 3 + y * 11) % SCENERY_GAP;
  return { glyph: scenery[scatter] ?? ' ', colour: 'shadow' };
}

function groundAt(cell: Point, theme: Theme, aimed: Selection | undefined): Tile {
  const site = siteAt(cell);
  if (!site || site.column === 0) {
    return BLANK;
  }
  if (cell.y === cornerOf(site).y) {
    return sceneryAt(cell, theme);
  }
  const middle = middleOf(site);
  const isFoot = cell.y > middle.y;
  if (aimed && reaches(aimed, site)) {
    // The dotted line shows the range where there are no colours.
    return { glyph: isFoot ? '.' : ' ', colour: 'text', background: theme.inRange };
  }
  if (site.column > LAST_BUILDING_COLUMN) {
    return { ...BLANK, background: 'shadow' };
  }
  const glyph = isFoot && cell.x === middle.x ? '.' : ' ';
  return { glyph, colour: theme.colour, background: theme.ground };
}

/** The lanes, with the range of the tower that stands at the cursor, or would. */
export function ground(state: State, selection: Selection | undefined): TileField {
  const aimed = selection && (towerOn(state, selection) ?? selection);
  return { ...BOARD, at: (x, y) => groundAt({ x, y }, THEMES[state.level], aimed) };
}
