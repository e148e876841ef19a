import type { Colour, Point, Tile } from '@runelog/core';
import { ENEMIES } from '../content/enemies.ts';
import { ITEMS } from '../content/items.ts';
import { LAIRS } from '../content/plans.ts';
import { TERRAINS, type Terrain, type TerrainKind } from '../content/terrain.ts';
import type { EnemyKind, ItemKind, LairKind } from '../kinds.ts';
import type { Loot } from '../state.ts';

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

function tilesOf({ glyphs, ascii, colour, wash, dim }: Look): Tiles {
  // Open ground changes its glyph too, so that the edge of sight shows without colour.
  const faded = ascii === '.' ? ['·'] : [...glyphs];
  return {
    lit: [...glyphs].map((glyph) => ({ glyph, ascii, colour, background: wash })),
    remembered: faded.map((glyph) => ({ glyph, ascii, colour: dim })),
  };
}

const KINDS = Object.keys(LOOKS) as TerrainKind[];

const TILES: ReadonlyMap<Terrain, Tiles> = new Map(
  KINDS.map((kind) => [TERRAINS[kind], tilesOf(LOOKS[kind])]),
);

/** By a terrain's symbol. */
export const PIXEL_COLOURS: Readonly<Record<string, Colour>> = Object.fromEntries(
  KINDS.map((kind) => [TERRAINS[kind].symbol, LOOKS[kind].pixel]),
);

export const UNSEEN: Tile = { glyph: ' ', colour: 'shadow' };
export const PLAYER_ICON: Tile = { glyph: '@', colour: 'white' };
export const THREAT_ICON: Tile = { glyph: 'X', colour: 'yellow', background: 'red' };
export const GOLD_ICON: Tile = { glyph: '$', colour: 'yellow' };
export const SHRINE_ICON: Tile = { glyph: '†', ascii: '_', colour: 'pink' };
export const TOWN_ICON: Tile = { glyph: '⌂', ascii: 'T', colour: 'yellow' };
export const TEMPLE_ICON: Tile = { glyph: 'Ω', ascii: '>', colour: 'pink' };

export function terrainTile(terrain: Terrain, { x, y }: Point, isLit: boolean): Tile {
  const tiles = TILES.get(terrain)?.[isLit ? 'lit' : 'remembered'] ?? [];
  const grain = Math.imul(x * 7919 + y * y * 104729 + x * y, 0x9e3779b1) >>> 20;
  return tiles[grain % tiles.length] ?? UNSEEN;
}

export function terrainIcon(terrain: Terrain): Tile {
  return TILES.get(terrain)?.lit[0] ?? UNSEEN;
}

/** The dull colours are the remembered land's, against which an enemy must stand out. */
const BRIGHTER: Readonly<Partial<Record<Colour, Colour>>> = {
  brown: 'sand',
  moss: 'green',
  grey: 'text',
};

export function enemyIcon(kind: EnemyKind): Tile {
  const { glyph, colour } = ENEMIES[kind];
  return { glyph, colour: BRIGHTER[colour] ?? colour };
}

export function itemIcon(item: ItemKind): Tile {
  const { glyph, colour } = ITEMS[item];
  return { glyph, colour };
}

export function lairIcon(kind: LairKind): Tile {
  const { glyph, colour } = LAIRS[kind];
  return { glyph, colour };
}

export function lootIcon({ items: [first], blessing }: Loot): Tile {
  if (blessing > 0) {
    return SHRINE_ICON;
  }
  return first ? itemIcon(first.kind) : GOLD_ICON;
}
