// What stands on the ground: the base, towers, mobs, shots and the cursor.
import type { Art, Label, Picture, Point, Sprite } from '@runelog/core';
import { widthOf } from '../../shared/presentation/art.ts';
import { recoloured } from '../../shared/presentation/image.ts';
import { MOBS } from '../content/mobs.ts';
import { FINE_RAMPART } from '../content/sprites/fine/index.ts';
import { STATUS_FRINGES } from '../content/sprites/marks.ts';
import { MOB_ART } from '../content/sprites/mobs.ts';
import { PLAN_ART, RAMPART, TOWER_ART } from '../content/sprites/towers.ts';
import { TOWERS } from '../content/towers.ts';
import { suffers } from '../queries.ts';
import { LANE_NUMBERS } from '../state/field.ts';
import {
  type Mob,
  type MobKind,
  type Shot,
  STATUS_IDS,
  type State,
  type StatusId,
  type Tower,
} from '../state.ts';
import { healthBar } from './health-bar.ts';
import { BOARD, cornerOf, placeOf, type Site, TILE_WIDTH, topOf } from './layout.ts';
import { byHealthColour, healthColour, SHOT_LOOKS, STATUS_LOOKS } from './looks.ts';
import { type Selection, towerOn } from './selection.ts';

export interface Figure {
  readonly sprites?: readonly Sprite[];
  readonly pictures?: readonly Picture[];
  readonly labels?: readonly Label[];
}

const RAMPARTS = byHealthColour(
  (colour): Art => ({
    ...RAMPART,
    colours: { ...RAMPART.colours, y: colour },
    fine: recoloured(FINE_RAMPART, { cyan: colour }),
  }),
);

const feetByMark = new Map<string, Art>();

/** The last row of a mob's pixels, or on a canvas a fringe of frost, sparks or flames. */
function feetOf(kind: MobKind, status: StatusId): Art {
  const [art, fringe, mark] = [MOB_ART[kind], STATUS_FRINGES[status], `${kind} ${status}`];
  const feet = feetByMark.get(mark) ?? {
    ...art,
    pixels: art.pixels.slice(-1),
    ascii: [],
    fine: { ...fringe, pixels: fringe.pixels.map((row) => row.repeat(widthOf(art))) },
  };
  feetByMark.set(mark, feet);
  return feet;
}

function standingOn(site: Site): Point {
  const { x, y } = cornerOf(site);
  return { x, y: y + 1 };
}

function base({ base: { hp, maxHp } }: State): Figure {
  const art = RAMPARTS[healthColour(hp, maxHp)];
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
  const place = placeOf(mob);
  const [x, y] = [place.x - Math.floor(width / 2), place.y];
  const statuses = STATUS_IDS.filter((status) => suffers(state, mob, status));
  const marks = statuses.map((status, index): Sprite => {
    return { id: `${mob.id} ${status}`, x: x + width + index, y: y - 1, ...STATUS_LOOKS[status] };
  });
  const feet = statuses.map((status): Picture => {
    const look = { art: feetOf(mob.kind, status), tint: STATUS_LOOKS[status].colour };
    return { id: `${mob.id} ${status} feet`, x, y: y + 1.5, ...look };
  });
  return {
    sprites: [...marks, ...healthBar(mob, { x, y: y - 1 }, width)],
    pictures: [{ x, y, art, id: `${mob.id}` }, ...feet],
  };
}

/** Shots at towers fly low, so that the two sides' can be told apart. */
function shotSprite(shot: Shot): Sprite {
  const { x, y } = placeOf(shot);
  return { id: `${shot.id}`, x, y: shot.velocity < 0 ? y + 1 : y, ...SHOT_LOOKS[shot.projectile] };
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
    pictures: [{ ...standingOn(selection), art: PLAN_ART[selection.kind], tint }],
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
