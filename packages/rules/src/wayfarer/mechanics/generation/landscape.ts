import type { BotDice, Point } from '@runelog/core';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { OFFSETS } from '../../../shared/grid.ts';
import type { TerrainKind } from '../../content/terrain.ts';
import type { Size, Theme } from '../../content/worlds.ts';
import { type Field, fieldOf } from './field.ts';
import { Land } from './land.ts';

const SEA_PERCENT = 20;
const BEACH_PERCENT = 4;
const HILLS_PERCENT = 10;
const LAKE_PERCENT = 3;
const MARSH_PERCENT = 5;
/** The land falls away to the sea over this many cells from the edge. */
const SHORE_CELLS = 9;
const CELLS_BETWEEN_CROSSINGS = 8;
const NOISE_GRAIN = 0x100_0000;
const FLOWS: readonly Point[] = [OFFSETS.north, OFFSETS.east, OFFSETS.south, OFFSETS.west];

function noiseFrom(dice: BotDice): NoiseFunction2D {
  return createNoise2D(() => dice.roll(NOISE_GRAIN) / NOISE_GRAIN);
}

/** Features `span` cells wide, with smaller ones on top. Cells are drawn taller than wide. */
function rolling(noise: NoiseFunction2D, x: number, y: number, span: number): number {
  const across = x / span;
  const down = (y * 1.5) / span;
  return noise(across, down) + 0.45 * noise(across * 2.7 + 50, down * 2.7);
}

/** How far the land has fallen toward the sea, at each place along one side of the map. */
function fallsAlong(length: number, shoreCells: number): Float64Array {
  return new Float64Array(length).map((_, at) => {
    const nearness = Math.max(0, 1 - Math.min(at, length - 1 - at) / shoreCells);
    return nearness * nearness;
  });
}

function heightsOf(land: Land, noise: NoiseFunction2D): Field {
  const across = fallsAlong(land.width, SHORE_CELLS * 1.5);
  const down = fallsAlong(land.height, SHORE_CELLS);
  return fieldOf(
    land,
    (x, y) => rolling(noise, x, y, 30) - 3 * ((across[x] as number) + (down[y] as number)),
  );
}

type KindAt = (x: number, y: number) => TerrainKind;

/** What lies between the beach and the hills, by how moist it is. */
function lowlandsOf(land: Land, theme: Theme, dice: BotDice): KindAt {
  const [wetNoise, patchNoise] = [noiseFrom(dice), noiseFrom(dice)];
  const moisture = fieldOf(land, (x, y) => rolling(wetNoise, x, y, 22));
  const woods = moisture.level(100 - LAKE_PERCENT - MARSH_PERCENT - theme.woodsPercent);
  const marsh = moisture.level(100 - LAKE_PERCENT - MARSH_PERCENT);
  const lake = moisture.level(100 - LAKE_PERCENT);
  return (x, y) => {
    const wetness = moisture.at(x, y);
    if (wetness < woods) {
      return theme.ground;
    }
    if (wetness < marsh) {
      return patchNoise(x / 4, y / 3) > 0.5 ? 'thicket' : 'woods';
    }
    return wetness < lake ? theme.shore : theme.lake;
  };
}

function kindsOf(heights: Field, theme: Theme, lowlandAt: KindAt): KindAt {
  const beach = heights.level(SEA_PERCENT);
  const lowland = heights.level(SEA_PERCENT + BEACH_PERCENT);
  const hills = heights.level(100 - theme.mountainPercent - HILLS_PERCENT);
  const mountains = heights.level(100 - theme.mountainPercent);
  return (x, y) => {
    const height = heights.at(x, y);
    if (height < lowland) {
      return height < beach ? 'water' : 'sand';
    }
    if (height < hills) {
      return lowlandAt(x, y);
    }
    return height < mountains ? 'hills' : 'mountain';
  };
}

/** The cells at the edge stay sea. */
function paint(land: Land, kindAt: KindAt): void {
  for (let y = 1; y < land.height - 1; y += 1) {
    for (let x = 1; x < land.width - 1; x += 1) {
      land.set({ x, y }, kindAt(x, y));
    }
  }
}

/** Downhill from the source, and out of hollows by leaning toward the nearest edge. */
function courseFrom(land: Land, heights: Field, source: Point): Point[] {
  const edgeGap = ({ x, y }: Point): number =>
    Math.min(x, y, land.width - 1 - x, land.height - 1 - y);
  const fall = (cell: Point): number => heights.at(cell.x, cell.y) + 0.09 * edgeGap(cell);
  const course = [source];
  const taken = new Set([land.indexOf(source)]);
  for (let at = source; course.length < land.width; ) {
    const { x, y } = at;
    const [next] = FLOWS.map((flow) => ({ x: x + flow.x, y: y + flow.y }))
      .filter((cell) => !taken.has(land.indexOf(cell)))
      .sort((left, right) => fall(left) - fall(right));
    if (!next || land.at(next) === 'water') {
      break;
    }
    course.push(next);
    taken.add(land.indexOf(next));
    at = next;
  }
  return course;
}

export interface Landscape {
  readonly land: Land;
  /** The cells of rivers, by `land.indexOf`, which a road may bridge. */
  readonly rivers: ReadonlySet<number>;
}

/** An island: heights give the coast, hills and mountains, and moisture what grows between. */
export function createLandscape(dice: BotDice, size: Size, theme: Theme): Landscape {
  const land = new Land(size.width, size.height);
  const heights = heightsOf(land, noiseFrom(dice));
  paint(land, kindsOf(heights, theme, lowlandsOf(land, theme, dice)));
  const springs = land.cellsOf('hills').filter((cell) => land.holds(cell, 14));
  const rivers = new Set<number>();
  for (let count = 0; count < size.rivers; count += 1) {
    const source = dice.pick(springs);
    for (const [index, cell] of (source ? courseFrom(land, heights, source) : []).entries()) {
      const isCrossing = index % CELLS_BETWEEN_CROSSINGS < 2;
      land.set(cell, isCrossing ? theme.crossing : theme.river);
      rivers.add(land.indexOf(cell));
    }
  }
  return { land, rivers };
}
