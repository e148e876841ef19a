// A room's terrain as tiles, two to each of the game's.
import type { Colour, Image, Picture, Point, Tile } from '@runelog/core';
import { range } from '../../shared/numbers.ts';
import { art } from '../../shared/presentation/art.ts';
import { recoloured } from '../../shared/presentation/image.ts';
import { type Mosaic, mosaic } from '../../shared/presentation/mosaic.ts';
import { MINI_BOSS_FLOORS } from '../content/floors.ts';
import * as IMAGES from '../content/sprites/terrain.ts';
import { isSolid, type Rows, TERRAIN, tileAt } from '../queries/terrain.ts';
import { TILE } from '../state/space.ts';
import type { State } from '../state.ts';
import { BOARD_WIDTH, cornerOf, looped, ROOM_TOP } from './layout.ts';

const BLANK: Tile = { glyph: ' ', colour: 'text' };
const AIR: Tile = { ...BLANK, background: 'moss' };

type Pixels = NonNullable<Tile['pixels']>;

function tile(glyph: string, colour: Colour, ...pixels: Pixels): Tile {
  return { ...AIR, glyph, colour, pixels };
}

const ICE: Tile = { ...tile('~', 'cyan', 'cyan', undefined), background: 'cyan' };
const GOO: Tile = { ...tile('%', 'pink', 'pink', 'purple'), background: 'purple' };

type Halves = readonly [left: Tile, right: Tile];

function halves(whole: Image, left: Tile, right = left): Halves {
  const imageAt = mosaic(whole);
  return [
    { ...left, image: imageAt(0, 0) },
    { ...right, image: imageAt(1, 0) },
  ];
}

/** The left and right halves of each tile that is neither wall nor air. */
export const GROUND_LOOKS = {
  [TERRAIN.ice]: halves(IMAGES.ICE, ICE),
  [TERRAIN.sticky]: halves(IMAGES.GOO, GOO, { ...GOO, pixels: ['purple', undefined] }),
  [TERRAIN.ledge]: halves(IMAGES.LEDGE, tile('=', 'brown', 'brown', undefined)),
  [TERRAIN.sand]: halves(
    IMAGES.SAND,
    tile(':', 'sand', 'sand', 'sand'),
    tile(':', 'sand', 'sand', undefined),
  ),
  [TERRAIN.spike]: halves(
    IMAGES.SPIKES,
    tile('^', 'white', 'white', 'white'),
    tile('^', 'white', undefined, 'grey'),
  ),
} as const;

const LOOKS: Readonly<Record<string, readonly Tile[]>> = GROUND_LOOKS;

/** What grows on the tops of walls, which changes after each mini-boss. */
const TRIMS: readonly Colour[] = ['moss', 'grey', 'brown', 'grey'];

const BRICKS = mosaic(IMAGES.BRICKS);
const BACK_WALL = mosaic(IMAGES.BACK_WALL);
const WALL_TOPS = new Map<Colour | undefined, Mosaic>(
  TRIMS.map((moss) => [moss, mosaic(recoloured(IMAGES.WALL_TOP, { moss }))]),
);

/** Where a wall has no pixel its wash shows, as mortar. */
function brick(x: number, row: number, trim: Colour | undefined): Tile {
  const isJoint = (x + (row % 2) * 3) % 6 === 0;
  const face = isJoint ? undefined : 'shadow';
  const pixels: Pixels = trim ? [trim, face] : [face, undefined];
  const image = (WALL_TOPS.get(trim) ?? BRICKS)(x, row);
  return { glyph: '#', colour: 'grey', background: 'white', pixels, image };
}

/** In the cells of a room. Each has a torch if there is open air around it. */
const SCONCES: readonly Point[] = [5, 13].flatMap((y) => [12, 30, 49, 67].map((x) => ({ x, y })));

function torchesIn(rows: Rows): Point[] {
  return SCONCES.filter(({ x, y }) =>
    [-1, 0, 1].every((down) => rows[y + down]?.[Math.floor(x / 2)] === TERRAIN.air),
  );
}

export function torches({ room }: State): Point[] {
  return torchesIn(room.rows).map(({ x, y }) => ({ x, y: y + ROOM_TOP }));
}

export function tilesOf(rows: Rows, trim: Colour): Tile[][] {
  const lit = torchesIn(rows);
  return rows.map((line, row) =>
    range(line.length * 2).map((x) => {
      const column = Math.floor(x / 2);
      if (line.charAt(column) === TERRAIN.air) {
        const hasTorch = lit.some((torch) => torch.x === x && torch.y === row);
        return { image: hasTorch ? IMAGES.TORCH : BACK_WALL(x, row), ...AIR };
      }
      const isTop = !isSolid(tileAt(rows, column, row - 1));
      return LOOKS[line.charAt(column)]?.[x % 2] ?? brick(x, row, isTop ? trim : undefined);
    }),
  );
}

export const BLANK_ROW: readonly Tile[] = range(BOARD_WIDTH).map(() => BLANK);

let latest: { readonly key: string; readonly tiles: (readonly Tile[])[] } | undefined;

/** The tiles are made anew only when the room changes. */
export function ground({ room, floor }: State): (readonly Tile[])[] {
  const trim = TRIMS[MINI_BOSS_FLOORS.filter((each) => each < floor).length] ?? 'grey';
  const key = trim + room.rows.join();
  if (latest?.key !== key) {
    latest = { key, tiles: [BLANK_ROW, ...tilesOf(room.rows, trim)] };
  }
  return latest.tiles;
}

const SHAKING = [
  art`
    oy |;,
    .o`,
  art`
    yo |,;
    o.`,
];

const GRAINS = art`
  s. |'.
  .s`;

const GRAIN_TICKS = 8;

/** Sand shakes until it falls, and then its grains drop away. */
export function crumblingSand({ crumbling, tick }: State): Picture[] {
  return crumbling.flatMap(({ column, row, fallsAt }) => {
    const { x, y } = cornerOf({ x: column * TILE, y: row * TILE });
    const fallen = tick - fallsAt;
    if (fallen < 0) {
      return [{ x, y, art: looped(SHAKING, tick, 2) }];
    }
    return fallen < GRAIN_TICKS ? [{ x, y: y + fallen / 4, art: GRAINS }] : [];
  });
}
