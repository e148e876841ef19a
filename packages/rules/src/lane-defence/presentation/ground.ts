import type { Point, Tile, TileField } from '@runelog/core';
import { type Mosaic, mosaic } from '../../shared/presentation/mosaic.ts';
import { GROUND_IMAGES } from '../content/sprites/ground.ts';
import { LAST_BUILDING_COLUMN } from '../state/field.ts';
import type { LevelId, State } from '../state.ts';
import { BOARD, cornerOf, middleOf, siteAt } from './layout.ts';
import { THEMES, type Theme } from './looks.ts';
import { reaches, type Selection, towerOn } from './selection.ts';

const BLANK: Tile = { glyph: ' ', colour: 'text' };

/** One cell in about this many has each piece of scenery. */
const SCENERY_GAP = 23;

const PAVINGS: Readonly<Record<LevelId, Mosaic>> = {
  ice: mosaic(GROUND_IMAGES.ice),
  desert: mosaic(GROUND_IMAGES.desert),
  lava: mosaic(GROUND_IMAGES.lava),
};

const ORIGIN = cornerOf({ column: 0, lane: 1 });

function sceneryAt({ x, y }: Point, { scenery }: Theme): string {
  const scatter = (x * x * 7 + x * y * 3 + y * 11) % SCENERY_GAP;
  return scenery[scatter] ?? ' ';
}

function groundAt(cell: Point, level: LevelId, aimed: Selection | undefined): Tile {
  const site = siteAt(cell);
  if (!site || site.column === 0) {
    return BLANK;
  }
  const theme = THEMES[level];
  const image = PAVINGS[level](cell.x - ORIGIN.x, cell.y - ORIGIN.y);
  if (cell.y === cornerOf(site).y) {
    return { glyph: sceneryAt(cell, theme), colour: 'shadow', image };
  }
  const middle = middleOf(site);
  const isFoot = cell.y > middle.y;
  if (aimed && reaches(aimed, site)) {
    // The dotted line shows the range where there are no colours.
    return { glyph: isFoot ? '.' : ' ', colour: 'text', background: theme.inRange, image };
  }
  if (site.column > LAST_BUILDING_COLUMN) {
    return { ...BLANK, background: 'shadow', image };
  }
  const glyph = isFoot && cell.x === middle.x ? '.' : ' ';
  return { glyph, colour: theme.colour, background: theme.ground, image };
}

/** The lanes, with the range of the tower that stands at the cursor, or would. */
export function ground(state: State, selection: Selection | undefined): TileField {
  const aimed = selection && (towerOn(state, selection) ?? selection);
  return { ...BOARD, at: (x, y) => groundAt({ x, y }, state.level, aimed) };
}
