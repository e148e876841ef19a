// Questions about the world. A cell with no map named is on the player's map.
import type { Point } from '@runelog/core';
import { areAdjacent, cellIndex, sameCell } from '../shared/grid.ts';
import {
  type Enemy,
  type GameMap,
  type Gate,
  GROUND,
  type Ground,
  ITEM_KINDS,
  type ItemKind,
  type MapId,
  type Pile,
  pileKey,
  type State,
} from './state.ts';

export function currentMap(state: State): GameMap {
  return state.maps[state.player.map];
}

/** Beyond the edge of the map there is wall. */
export function groundAt(map: GameMap, cell: Point): Ground {
  return (map.terrain[cell.y]?.[cell.x] ?? GROUND.wall) as Ground;
}

export function gateAt(map: GameMap, cell: Point): Gate | undefined {
  return map.gates.find((gate) => sameCell(gate, cell));
}

/** In id order, which is the order in which they act. */
export function enemiesOn(state: State, map: MapId = state.player.map): Enemy[] {
  return Object.values(state.enemies).filter((enemy) => enemy.map === map);
}

export function enemyAt(state: State, cell: Point): Enemy | undefined {
  return enemiesOn(state).find((enemy) => sameCell(enemy, cell));
}

export function enemiesAround(state: State, cell: Point): Enemy[] {
  return enemiesOn(state).filter((enemy) => areAdjacent(enemy, cell));
}

export function enemyById(state: State, id: number): Enemy {
  const enemy = state.enemies[id];
  if (!enemy) {
    throw new Error(`There is no enemy with the id ${id}`);
  }
  return enemy;
}

export function isTravellerAt(state: State, cell: Point): boolean {
  return state.traveller.map === state.player.map && sameCell(state.traveller, cell);
}

export function isBesideTraveller({ player, traveller }: State): boolean {
  return traveller.map === player.map && areAdjacent(traveller, player);
}

/** The player, the traveller and the enemies, as far as they are on this map. */
function actorsOn(state: State, map: MapId, enemies: readonly Enemy[]): Point[] {
  const others = [state.player, state.traveller].filter((actor) => actor.map === map);
  return [...others, ...enemies];
}

/** Ground that the player can stand on and live. */
export function isSafeGround(map: GameMap, cell: Point): boolean {
  const ground = groundAt(map, cell);
  if (ground === GROUND.gate) {
    return !gateAt(map, cell)?.locked;
  }
  return ground !== GROUND.wall && ground !== GROUND.void;
}

/** Tells the cells where the player could now stand and live. */
export function freeAndSafe(state: State, map: MapId = state.player.map): (cell: Point) => boolean {
  const taken = occupiedCells(state, map);
  return (cell) => !taken.has(cellIndex(cell)) && isSafeGround(state.maps[map], cell);
}

/** Listing the enemies is the dearest part of a step, so a caller that has them passes them. */
export function occupiedCells(
  state: State,
  map: MapId = state.player.map,
  enemies: readonly Enemy[] = enemiesOn(state, map),
): Set<number> {
  return new Set(actorsOn(state, map, enemies).map(cellIndex));
}

export function pileAt(state: State, cell: Point): Pile {
  return currentMap(state).items[pileKey(cell)] ?? {};
}

export function kindsIn(pile: Pile): ItemKind[] {
  return ITEM_KINDS.filter((item) => pile[item]);
}

/** Every pile on the player's map, with its cell. */
export function pilesOnMap(state: State): (Point & { pile: Pile })[] {
  return Object.entries(currentMap(state).items).map(([key, pile]) => {
    const [x = 0, y = 0] = key.split(',').map(Number);
    return { x, y, pile };
  });
}

export function carried(state: State, item: ItemKind): number {
  return state.player.inventory[item] ?? 0;
}
