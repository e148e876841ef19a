import type { Point } from '@runelog/core';
import { distance } from '../../shared/grid.ts';
import type { Nature } from '../content/enemy-rows.ts';
import { TERRAIN_BY_SYMBOL, TERRAINS, type Terrain } from '../content/terrain.ts';
import type { Box, State } from '../state.ts';

/** Beyond the edge of the world, all is mountain. */
export function terrainAt({ world }: Pick<State, 'world'>, cell: Point): Terrain {
  return TERRAIN_BY_SYMBOL.get(world.terrain[cell.y]?.[cell.x] ?? '') ?? TERRAINS.mountain;
}

export function isInside(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function isInWorld({ world }: State, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < world.width && y < world.height;
}

export function isInTown(state: State, cell: Point): boolean {
  return isInside(state.world.town, cell);
}

export function isWalkable(state: Pick<State, 'world'>, cell: Point): boolean {
  return !terrainAt(state, cell).barrier;
}

/** Whether an enemy of this nature could be there, if nobody else were. */
export function admits(state: State, { travels }: Nature, cell: Point): boolean {
  const { barrier } = terrainAt(state, cell);
  const crosses = travels === 'flies' ? barrier !== 'solid' : travels && barrier === 'water';
  return (!barrier || Boolean(crosses)) && !isInTown(state, cell);
}

/** On the cell or beside it: near enough to the shop, the healer or the altar. */
export function isAt({ player }: State, place: Point): boolean {
  return distance(player, place) <= 1;
}
