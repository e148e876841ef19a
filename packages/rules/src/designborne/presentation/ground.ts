import type { Colour, Image, Tile } from '@runelog/core';
import { laidOver, recoloured, scattered } from '../../shared/presentation/image.ts';
import { remembering } from '../../shared/remembering.ts';
import { MAPS } from '../content/maps.ts';
import { GROUND_IMAGES } from '../content/sprites/ground.ts';
import { currentMap, gateAt } from '../queries.ts';
import { GROUND, type Ground, type MapId, type State } from '../state.ts';
import { DIRT_COLOURS, GROUND_LOOKS, OPEN_GATE } from './looks.ts';

const { earth, stones, tuft, wallTop, water, stillWater, bank, abyss, deepAbyss, brink } =
  GROUND_IMAGES;

/** A ground's tiles: `edge` where the cell `edgeSide` rows down is of another ground. */
interface Stretch {
  readonly variants: readonly Tile[];
  readonly edge?: Tile;
  readonly edgeSide?: -1 | 1;
}

interface Tileset {
  readonly stretches: Readonly<Record<Ground, Stretch>>;
  /** Dirt with a streak of rain on it. A canvas has rain of its own, so the images are dirt's. */
  readonly rain: Stretch;
  readonly openGate: Tile;
}

function drawnAs(ground: Ground, images: readonly Image[]): Tile[] {
  return images.map((image) => ({ ...GROUND_LOOKS[ground], image }));
}

function sunken(ground: Ground, edge: Image, images: readonly Image[]): Stretch {
  const variants = drawnAs(ground, images);
  return { variants, edge: { ...GROUND_LOOKS[ground], image: edge }, edgeSide: -1 };
}

function tilesetIn(colour: Colour): Tileset {
  const tinted = (image: Image): Image => recoloured(image, { brown: colour });
  const bare = tinted(earth);
  const soils = [bare, bare, bare, tinted(stones), tinted(tuft)];
  const dirtIn = (ink: Colour): Stretch => ({
    variants: soils.map((image) => ({ glyph: GROUND.dirt, colour: ink, image })),
  });
  const standing = (look: Tile): Tile => ({
    ...look,
    image: look.image && laidOver(look.image, bare),
  });
  return {
    stretches: {
      '.': dirtIn(colour),
      _: { variants: [GROUND_LOOKS._] },
      '#': { variants: drawnAs('#', [wallTop]), edge: GROUND_LOOKS['#'], edgeSide: 1 },
      '~': sunken('~', bank, [water, stillWater, stillWater]),
      '+': sunken('+', brink, [abyss, deepAbyss, deepAbyss]),
      '=': { variants: [standing(GROUND_LOOKS['='])] },
      n: { variants: [standing(GROUND_LOOKS.n)] },
      h: { variants: [standing(GROUND_LOOKS.h)] },
      m: { variants: [standing(GROUND_LOOKS.m)] },
    },
    rain: dirtIn('cyan'),
    openGate: standing(OPEN_GATE),
  };
}

const tilesetOf = remembering((map: MapId) => tilesetIn(DIRT_COLOURS[map]));

export function isRaining({ player, weather }: State): boolean {
  return MAPS[player.map].isForest === true && weather === 'rainy';
}

export function tilesOf(state: State): Tile[][] {
  const map = currentMap(state);
  const tileset = tilesetOf(state.player.map);
  const hasStreaks = isRaining(state);
  const tileAt = (ground: Ground, x: number, y: number): Tile => {
    if (ground === GROUND.gate && !gateAt(map, { x, y })?.locked) {
      return tileset.openGate;
    }
    // Slanting streaks that drift with the turn.
    const isStreak =
      hasStreaks && ground === GROUND.dirt && (x * 2 + y * 5 - state.turn * 3) % 13 === 0;
    const { variants, edge, edgeSide = 0 } = isStreak ? tileset.rain : tileset.stretches[ground];
    if (edge && (map.terrain[y + edgeSide]?.[x] ?? ground) !== ground) {
      return edge;
    }
    return scattered(variants, x, y) ?? GROUND_LOOKS[ground];
  };
  return map.terrain.map((row, y) => [...row].map((ground, x) => tileAt(ground as Ground, x, y)));
}
