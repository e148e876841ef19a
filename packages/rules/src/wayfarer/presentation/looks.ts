import type { Colour, Image, Point, Tile } from '@runelog/core';
import { laidOver, scattered } from '../../shared/presentation/image.ts';
import { remembering } from '../../shared/remembering.ts';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { LAIRS } from '../content/plans.ts';
import { BOSS_IMAGES } from '../content/sprites/bosses.ts';
import { ENEMY_IMAGES } from '../content/sprites/enemies.ts';
import { FEATURE_IMAGES } from '../content/sprites/features.ts';
import { HERO_IMAGES } from '../content/sprites/heroes.ts';
import { MARK_IMAGES } from '../content/sprites/marks.ts';
import { TERRAINS, type Terrain, type TerrainKind } from '../content/terrain.ts';
import type { EnemyKind, ItemKind, KitId, LairKind, ThemeId } from '../state/kinds.ts';
import type { Loot } from '../state.ts';
import { itemImage } from './item-images.ts';
import { terrainImages } from './terrain-images.ts';

interface Look {
  /** Scattered over the cells, so that a stretch of it has a grain. */
  readonly glyphs: string;
  readonly ascii: string;
  readonly colour: Colour;
  readonly wash?: Colour;
  /** Out of sight. */
  readonly dim: Colour;
  /** On a map. */
  readonly pixel: Colour;
}

function look(glyphs: string, ascii: string, colours: [Colour, Colour, Colour, Colour]): Look {
  const [colour, wash, dim, pixel] = colours;
  return { glyphs, ascii, colour, wash, dim, pixel };
}

const LOOKS: Readonly<Record<TerrainKind, Look>> = {
  grass: look("....,'", '.', ['green', 'green', 'moss', 'green']),
  snow: look('.', '.', ['white', 'white', 'grey', 'text']),
  ash: look('....,', '.', ['grey', 'grey', 'shadow', 'shadow']),
  sand: look('.', '.', ['sand', 'yellow', 'brown', 'sand']),
  ice: look('--.', '-', ['cyan', 'cyan', 'blue', 'cyan']),
  road: look('░', ':', ['sand', 'orange', 'brown', 'sand']),
  bridge: look('╪', ':', ['sand', 'orange', 'brown', 'sand']),
  woods: look('♣', '|', ['moss', 'green', 'moss', 'moss']),
  thicket: look('♠', '&', ['green', 'green', 'moss', 'moss']),
  marsh: look(',;', ',', ['moss', 'cyan', 'moss', 'cyan']),
  ford: look('~', ';', ['cyan', 'cyan', 'blue', 'cyan']),
  water: look('≈', '~', ['blue', 'blue', 'blue', 'blue']),
  lava: look('≈', '~', ['orange', 'red', 'red', 'orange']),
  hills: look('∩', 'n', ['sand', 'yellow', 'brown', 'brown']),
  mountain: look('▲', '^', ['text', 'grey', 'shadow', 'grey']),
  rubble: look('%', '%', ['grey', 'grey', 'shadow', 'grey']),
  wall: look('#', '#', ['white', 'white', 'grey', 'grey']),
  floor: look('.', '.', ['grey', 'shadow', 'shadow', 'shadow']),
  gate: look('+', '+', ['yellow', 'orange', 'sand', 'sand']),
  shop: look('$', '$', ['yellow', 'yellow', 'yellow', 'yellow']),
  healer: look('♥', 'H', ['pink', 'pink', 'pink', 'pink']),
  altar: look('Ω', '>', ['pink', 'purple', 'purple', 'purple']),
};

interface Tiles {
  readonly lit: readonly Tile[];
  readonly remembered: readonly Tile[];
}

/** Each glyph with each image. */
function tilesOf({ glyphs, ascii, colour, wash, dim }: Look, images: readonly Image[]): Tiles {
  // Open ground changes its glyph too, so that the edge of sight shows without colour.
  const isOpen = ascii === '.';
  return {
    lit: images.flatMap((image) =>
      [...glyphs].map((glyph) => ({ glyph, ascii, colour, background: wash, image })),
    ),
    remembered: images.flatMap((image) =>
      [...glyphs].map((glyph) => ({
        glyph: isOpen ? '·' : glyph,
        ascii,
        colour: dim,
        image,
        isDim: true,
      })),
    ),
  };
}

const KINDS = Object.keys(LOOKS) as TerrainKind[];

const tilesIn = remembering((theme: ThemeId): ReadonlyMap<Terrain, Tiles> => {
  const images = terrainImages(theme);
  return new Map(KINDS.map((kind) => [TERRAINS[kind], tilesOf(LOOKS[kind], images[kind])]));
});

/** By a terrain's symbol. */
export const PIXEL_COLOURS: Readonly<Record<string, Colour>> = Object.fromEntries(
  KINDS.map((kind) => [TERRAINS[kind].symbol, LOOKS[kind].pixel]),
);

const { threat, gold, shrine, town } = MARK_IMAGES;

export const UNSEEN: Tile = { glyph: ' ', colour: 'shadow' };
export const PLAYER_ICON: Tile = { glyph: '@', colour: 'white', image: HERO_IMAGES.warden };
export const FALLEN_ICON: Tile = { glyph: '@', colour: 'red', image: HERO_IMAGES.fallen };
export const THREAT_ICON: Tile = { glyph: 'X', colour: 'yellow', background: 'red', image: threat };
export const GOLD_ICON: Tile = { glyph: '$', colour: 'yellow', image: gold };
export const SHRINE_ICON: Tile = { glyph: '†', ascii: '_', colour: 'pink', image: shrine };
export const TOWN_ICON: Tile = { glyph: '⌂', ascii: 'T', colour: 'yellow', image: town };
export const TEMPLE_ICON: Tile = {
  glyph: 'Ω',
  ascii: '>',
  colour: 'pink',
  image: FEATURE_IMAGES.altar,
};

export function playerIcon(kit: KitId): Tile {
  return { ...PLAYER_ICON, image: HERO_IMAGES[kit] };
}

export function terrainTile(theme: ThemeId, terrain: Terrain, cell: Point, isLit: boolean): Tile {
  const tiles = tilesIn(theme).get(terrain)?.[isLit ? 'lit' : 'remembered'] ?? [];
  return scattered(tiles, cell.x, cell.y) ?? UNSEEN;
}

export function terrainIcon(terrain: Terrain): Tile {
  return tilesIn('green').get(terrain)?.lit[0] ?? UNSEEN;
}

/** `lyingOn(ground)(icon)` is the icon with that ground behind it. Both must be constants. */
export const lyingOn = remembering((ground: Tile) =>
  remembering(
    (icon: Tile): Tile => ({
      ...icon,
      image: icon.image && ground.image && laidOver(icon.image, ground.image),
    }),
  ),
);

const FOE_IMAGES: Readonly<Record<EnemyKind, Image>> = { ...ENEMY_IMAGES, ...BOSS_IMAGES };

/** The dull colours are the remembered land's, against which an enemy must stand out. */
const BRIGHTER: Readonly<Partial<Record<Colour, Colour>>> = {
  brown: 'sand',
  moss: 'green',
  grey: 'text',
};

export function enemyIcon(kind: EnemyKind): Tile {
  const { glyph, colour } = ENEMIES[kind];
  return { glyph, colour: BRIGHTER[colour] ?? colour, image: FOE_IMAGES[kind] };
}

export const itemIcon = remembering((item: ItemKind): Tile => {
  const { glyph, colour } = ITEMS[item];
  return { glyph, colour, image: itemImage(item) };
});

export function lairIcon(kind: LairKind): Tile {
  const { glyph, colour } = LAIRS[kind];
  return { glyph, colour, image: MARK_IMAGES[kind] };
}

export function lootIcon({ items: [first], blessing }: Loot): Tile {
  if (blessing > 0) {
    return SHRINE_ICON;
  }
  return first ? itemIcon(first.kind) : GOLD_ICON;
}
