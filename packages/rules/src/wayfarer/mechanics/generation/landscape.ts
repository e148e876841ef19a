import type { BotDice, Point } from '@runelog/core';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { OFFSETS } from '../../../shared/grid.ts';
import type { TerrainKind } from '../../content/terrain.ts';
import type { Size, Theme } from '../../content/worlds.ts';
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

/** A number for each cell, and the level that a percentage of the cells are below. */
interface Field {
  at(cell: Point): number;
  level(percent: number): number;
}

function noiseFrom(dice: BotDice): NoiseFunction2D {
  return createNoise2D(() => dice.roll(NOISE_GRAIN) / NOISE_GRAIN);
}

/** Levels are ranks, so that every seed has about as much of each terrain. */
function fieldOf(land: Land, valueAt: (cell: Point) => number): Field {
  const values = land.cells.map(valueAt);
  const sample = Float64Array.from(values.filter((_, index) => index % 7 === 0)).sort();
  return {
    at: (cell) => values[land.indexOf(cell)] ?? 0,
    level: (percent) => sample[Math.floor((sample.length * percent) / 100)] ?? Infinity,
  };
}

/** Features `span` cells wide, with smaller ones on top. Cells are drawn taller than wide. */
function rolling(noise: NoiseFunction2D, { x, y }: Point, span: number): number {
  const [across, down] = [x / span, (y * 1.5) / span];
  return noise(across, down) + 0.45 * noise(across * 2.7 + 50, down * 2.7);
}

function heightsOf(land: Land, noise: NoiseFunction2D): Field {
  return fieldOf(land, (cell) => {
    const nearness = (at: number, length: number, cells: number): number =>
      Math.max(0, 1 - Math.min(at, length - 1 - at) / cells);
    const across = nearness(cell.x, land.width, SHORE_CELLS * 1.5);
    const down = nearness(cell.y, land.height, SHORE_CELLS);
    return rolling(noise, cell, 30) - 3 * (across * across + down * down);
  });
}

function paint(land: Land, theme: Theme, heights: Field, dice: BotDice): void {
  const [wetNoise, patchNoise] = [noiseFrom(dice), noiseFrom(dice)];
  const moisture = fieldOf(land, (cell) => rolling(wetNoise, cell, 22));
  const byHeight: [number, TerrainKind | undefined][] = [
    [heights.level(SEA_PERCENT), 'water'],
    [heights.level(SEA_PERCENT + BEACH_PERCENT), 'sand'],
    [heights.level(100 - theme.mountainPercent - HILLS_PERCENT), undefined],
    [heights.level(100 - theme.mountainPercent), 'hills'],
    [Infinity, 'mountain'],
  ];
  const byMoisture: [number, TerrainKind][] = [
    [moisture.level(100 - LAKE_PERCENT - MARSH_PERCENT - theme.woodsPercent), theme.ground],
    [moisture.level(100 - LAKE_PERCENT - MARSH_PERCENT), 'woods'],
    [moisture.level(100 - LAKE_PERCENT), theme.shore],
    [Infinity, theme.lake],
  ];
  for (const cell of land.cells) {
    const kind =
      byHeight.find(([level]) => heights.at(cell) < level)?.[1] ??
      byMoisture.find(([level]) => moisture.at(cell) < level)?.[1];
    const isDense = kind === 'woods' && patchNoise(cell.x / 4, cell.y / 3) > 0.5;
    if (kind && land.holds(cell, 1)) {
      land.set(cell, isDense ? 'thicket' : kind);
    }
  }
}

/** Downhill from the source, and out of hollows by leaning toward the nearest edge. */
function courseFrom(land: Land, heights: Field, source: Point): Point[] {
  const edgeGap = ({ x, y }: Point): number =>
    Math.min(x, y, land.width - 1 - x, land.height - 1 - y);
  const fall = (cell: Point): number => heights.at(cell) + 0.09 * edgeGap(cell);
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
  paint(land, theme, heights, dice);
  const springs = land.cells.filter((cell) => land.at(cell) === 'hills' && land.holds(cell, 14));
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
