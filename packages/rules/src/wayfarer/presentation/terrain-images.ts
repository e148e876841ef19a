import type { Colour, Image } from '@runelog/core';
import { laidOver, recoloured } from '../../shared/presentation/image.ts';
import { FEATURE_IMAGES } from '../content/sprites/features.ts';
import { GROUND_IMAGES } from '../content/sprites/ground.ts';
import { WATER_IMAGES } from '../content/sprites/waters.ts';
import type { TerrainKind } from '../content/terrain.ts';
import type { ThemeId } from '../state/kinds.ts';

const { turf, tufts, flowers, snow, drift, ash, cinders, floor, road } = GROUND_IMAGES;
const { water, calmWater, lava, crust } = WATER_IMAGES;
const { oak, pine, deadTree, thicket, hills, mountain, rubble } = FEATURE_IMAGES;

interface Biome {
  readonly soil: Image;
  readonly tree: Image;
  /** How its thickets, hills and peaks differ from the green world's. */
  readonly tints: Partial<Record<Colour, Colour>>;
}

const BIOMES: Readonly<Record<ThemeId, Biome>> = {
  green: { soil: turf, tree: oak, tints: {} },
  frost: { soil: snow, tree: pine, tints: { green: 'white', brown: 'text', sand: 'white' } },
  ash: {
    soil: ash,
    tree: deadTree,
    tints: { green: 'sand', moss: 'brown', white: 'orange', text: 'red' },
  },
};

/** The variants of each terrain in a world. One that is listed twice is twice as common. */
export function terrainImages(theme: ThemeId): Record<TerrainKind, readonly Image[]> {
  const { soil, tree, tints } = BIOMES[theme];
  const wild = (feature: Image): Image[] => [laidOver(recoloured(feature, tints), soil)];
  return {
    grass: [turf, turf, turf, tufts, tufts, flowers],
    snow: [snow, snow, drift],
    ash: [ash, ash, ash, cinders],
    sand: [GROUND_IMAGES.sand],
    ice: [GROUND_IMAGES.ice],
    road: [road],
    bridge: [GROUND_IMAGES.bridge],
    woods: [laidOver(tree, soil)],
    thicket: wild(thicket),
    marsh: [WATER_IMAGES.marsh],
    ford: [WATER_IMAGES.ford],
    water: [water, calmWater, calmWater],
    lava: [lava, crust],
    hills: wild(hills),
    mountain: wild(mountain),
    rubble: [laidOver(rubble, soil)],
    wall: [GROUND_IMAGES.wall],
    floor: [floor],
    gate: [laidOver(FEATURE_IMAGES.gate, road)],
    shop: [laidOver(FEATURE_IMAGES.shop, floor)],
    healer: [laidOver(FEATURE_IMAGES.healer, floor)],
    altar: [laidOver(FEATURE_IMAGES.altar, floor)],
  };
}
