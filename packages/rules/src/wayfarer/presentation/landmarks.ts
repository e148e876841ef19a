import { capitalised, type Point } from '@runelog/core';
import { nearestFirst, sameCell } from '../../shared/grid.ts';
import type { Landmark } from '../../shared/presentation/travel.ts';
import { LAIRS } from '../content/plans.ts';
import { TERRAINS } from '../content/terrain.ts';
import { isRemembered, lootAt, lootNear } from '../queries.ts';
import type { Box, Loot, State } from '../state.ts';
import { lootInWords } from './item-words.ts';
import { lairIcon, lootIcon, TEMPLE_ICON, TOWN_ICON, terrainIcon } from './looks.ts';

const MOST_FINDS = 6;

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function townLandmark({ world: { town } }: State): Landmark {
  return { ...centreOf(town), icon: TOWN_ICON, name: town.name };
}

/** The doorstep while the boss lives, and then the altar. */
export function templeLandmark({ world: { temple }, templeWon }: State): Landmark {
  const doorstep = { x: centreOf(temple).x, y: temple.y + temple.height };
  const place = templeWon ? { ...temple.altar, name: 'Altar' } : { ...doorstep, name: 'Temple' };
  return { ...place, icon: TEMPLE_ICON };
}

/** The town, the temple, and each lair that has been found and not yet looted. */
export function places(state: State): Landmark[] {
  const lairs = state.world.lairs
    .filter((lair) => isRemembered(state, lair) && lootAt(state, lair))
    .map(({ x, y, kind }) => ({ x, y, icon: lairIcon(kind), name: LAIRS[kind].name }));
  return [townLandmark(state), templeLandmark(state), ...nearestFirst(state.player, lairs)];
}

/** The loot that has been seen within about so many moves, nearest first. */
export function knownLoot(state: State, moves: number): Loot[] {
  const seen = lootNear(state, state.player, moves).filter((loot) => isRemembered(state, loot));
  return nearestFirst(state.player, seen);
}

export function landmarks(state: State): Landmark[] {
  const { player, world } = state;
  const finds = knownLoot(state, world.width)
    .slice(0, MOST_FINDS)
    .map((loot) => {
      const name = capitalised(lootInWords(loot));
      return { x: loot.x, y: loot.y, icon: lootIcon(loot), name };
    });
  const services = (['shop', 'healer'] as const).map((service) => ({
    ...world.town[service],
    icon: terrainIcon(TERRAINS[service]),
    name: TERRAINS[service].name,
  }));
  return [...services, ...places(state), ...finds].filter((place) => !sameCell(place, player));
}
