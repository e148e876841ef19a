// What stands on the ground: the base, towers, mobs, shots and the cursor.
import type { Label, Picture, Point, Sprite, Tile } from '@runelog/core';
import { widthOf } from '../../shared/presentation/art.ts';
import { MOBS } from '../content/mobs.ts';
import { TOWERS } from '../content/towers.ts';
import { LANE_NUMBERS } from '../field.ts';
import { suffers } from '../queries.ts';
import { type Mob, type Shot, STATUS_IDS, type State, type Tower } from '../state.ts';
import { MOB_ART } from './art/mobs.ts';
import { RAMPART, TOWER_ART } from './art/towers.ts';
import { BOARD, cellOf, cornerOf, type Site, TILE_WIDTH, topOf } from './layout.ts';
import { healthColour, SHOT_LOOKS, STATUS_LOOKS } from './looks.ts';
import { type Selection, towerOn } from './selection.ts';

export interface Figure {
  readonly sprites?: readonly Sprite[];
  readonly pictures?: readonly Picture[];
  readonly labels?: readonly Label[];
}

export const FULL_BAR: Tile = { glyph: '━', ascii: '=', colour: 'green' };
const HALF_BAR: Tile = { glyph: '╸', ascii: '-', colour: 'green' };
const EMPTY_BAR: Tile = { glyph: '·', ascii: '.', colour: 'grey' };

/** In half cells, rounded up so that the last point of health still shows. */
function healthBar({ hp, maxHp }: Mob | Tower, { x, y }: Point, width: number): Sprite[] {
  const halves = Math.ceil((hp * width * 2) / maxHp);
  const colour = healthColour(hp, maxHp);
  return Array.from({ length: width }, (_, cell) => {
    const left = halves - cell * 2;
    const tile = left > 0 ? { ...(left > 1 ? FULL_BAR : HALF_BAR), colour } : EMPTY_BAR;
    return { ...tile, x: x + cell, y };
  });
}

function standingOn(site: Site): Point {
  const { x, y } = cornerOf(site);
  return { x, y: y + 1 };
}

function base({ base: { hp, maxHp } }: State): Figure {
  const colour = healthColour(hp, maxHp);
  const art = { ...RAMPART, colours: { ...RAMPART.colours, y: colour } };
  return { pictures: LANE_NUMBERS.map((lane) => ({ ...cornerOf({ column: 0, lane }), art })) };
}

function towerFigure(tower: Tower): Figure {
  const { x, y } = standingOn(tower);
  const rank: Label = { x: x + 2, y: y + 1, width: 1, label: `${tower.rank}`, colour: 'yellow' };
  return {
    sprites: tower.hp < tower.maxHp ? healthBar(tower, cornerOf(tower), TILE_WIDTH) : [],
    pictures: [{ x, y, art: TOWER_ART[tower.kind] }],
    labels: tower.rank > 1 ? [rank] : [],
  };
}

/** A status is marked beside the bar, and colours the feet, which a crowd hides less often. */
function mobFigure(state: State, mob: Mob): Figure {
  const art = MOB_ART[mob.kind];
  const width = widthOf(art);
  const cell = cellOf(mob);
  const [x, y] = [cell.x - Math.floor(width / 2), cell.y];
  const looks = STATUS_IDS.filter((id) => suffers(state, mob, id)).map((id) => STATUS_LOOKS[id]);
  const feet = { ...art, pixels: art.pixels.slice(-1), ascii: [] };
  return {
    sprites: [
      ...looks.map((look, index) => ({ ...look, x: x + width + index, y: y - 1 })),
      ...healthBar(mob, { x, y: y - 1 }, width),
    ],
    pictures: [
      { x, y, art },
      ...looks.map(({ colour }) => ({ x, y: y + 1.5, art: feet, tint: colour })),
    ],
  };
}

/** Shots at towers fly low, so that the two sides' can be told apart. */
function shotSprite(shot: Shot): Sprite {
  const { x, y } = cellOf(shot);
  return { ...SHOT_LOOKS[shot.projectile], x, y: shot.velocity < 0 ? y + 1 : y };
}

function cursor(state: State, selection: Selection): Figure {
  const tower = towerOn(state, selection);
  const tag = { ...cornerOf(selection), width: TILE_WIDTH, isSelected: true };
  if (tower) {
    return { labels: [{ ...tag, label: ' v ' }] };
  }
  const { price } = TOWERS[selection.kind];
  const tint = price <= state.scrap ? 'grey' : 'red';
  return {
    pictures: [{ ...standingOn(selection), art: TOWER_ART[selection.kind], tint }],
    labels: [{ ...tag, label: `${price}`.padStart(TILE_WIDTH) }],
  };
}

/** How many mobs are still to come down each lane, of this wave and the next. */
function comers({ entering, next }: State): Sprite[] {
  const entrants = [...entering, ...(next?.mobs ?? [])];
  return LANE_NUMBERS.flatMap((lane): Sprite[] => {
    const coming = entrants.filter((entrant) => entrant.lane === lane);
    const { length } = coming;
    const hasBoss = coming.some(({ kind }) => MOBS[kind].boss);
    const colour = hasBoss ? 'red' : 'orange';
    const glyphs = length > 0 ? [hasBoss ? '!' : '<', length > 9 ? '+' : `${length}`] : [];
    const [x, y] = [BOARD.width - 1, topOf(lane) + 1];
    return glyphs.map((glyph, row) => ({ glyph, colour, x, y: y + row }));
  });
}

/** From the back to the front. */
export function figures(state: State, selection: Selection | undefined): Figure[] {
  return [
    base(state),
    { sprites: [...comers(state), ...state.shots.map(shotSprite)] },
    ...state.towers.map(towerFigure),
    selection ? cursor(state, selection) : {},
    ...state.mobs.toSorted((a, b) => b.x - a.x).map((mob) => mobFigure(state, mob)),
  ];
}
