import type { Point } from '@runelog/core';
import { nearestFirst, OFFSETS } from '../../../shared/grid.ts';
import { pathBetween } from '../../../shared/path-between.ts';
import { TERRAINS, type Terrain } from '../../content/terrain.ts';
import { isInside } from '../../queries/ground.ts';
import type { Landscape } from './landscape.ts';
import { cellsMarked, type Site } from './sites.ts';

function outsideGates(town: Site): Point[] {
  const sides = [OFFSETS.north, OFFSETS.east, OFFSETS.south, OFFSETS.west];
  return cellsMarked(town, '+')
    .flatMap(({ x, y }) => sides.map((side) => ({ x: x + side.x, y: y + side.y })))
    .filter((cell) => !isInside(town, cell));
}

/** Every plan has a way in at the middle of its south side. */
function doorstepOf({ x, y, width, height }: Site): Point {
  return { x: x + Math.floor(width / 2), y: y + height };
}

/**
 * Lays a road from the town to a site. It keeps to firm ground and bridges rivers. Where there is
 * no such way it cuts through whatever is there, so the site can always be reached.
 */
export function layRoad(
  { land, rivers }: Landscape,
  town: Site,
  goal: Site,
  sites: readonly Site[],
): void {
  const to = doorstepOf(goal);
  const [from = to] = nearestFirst(to, outsideGates(town));
  const isUnbuilt = (cell: Point): boolean =>
    land.holds(cell, 1) && !sites.some((site) => isInside(site, cell));
  const terrainOf = (cell: Point): Terrain => TERRAINS[land.at(cell)];
  const isFirm = (cell: Point): boolean => {
    const { barrier, slow } = terrainOf(cell);
    return (!(barrier || slow) || rivers.has(land.indexOf(cell))) && isUnbuilt(cell);
  };
  const way = pathBetween(from, to, isFirm) ?? pathBetween(from, to, isUnbuilt) ?? [];
  for (const cell of [from, ...way]) {
    const { barrier } = terrainOf(cell);
    const isAfloat = rivers.has(land.indexOf(cell)) || (barrier && barrier !== 'solid');
    land.set(cell, isAfloat || land.at(cell) === 'bridge' ? 'bridge' : 'road');
  }
}
