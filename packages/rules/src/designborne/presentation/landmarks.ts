import { capitalised, type Point } from '@runelog/core';
import { areAdjacent, nearestFirst, neighbours, sameCell } from '../../shared/grid.ts';
import { reachable } from '../../shared/paths.ts';
import type { Landmark } from '../../shared/presentation/travel.ts';
import { isOpenToEnemies } from '../mechanics/enemies.ts';
import { currentMap, groundAt, isSafeGround, kindsIn, pilesOnMap } from '../queries.ts';
import { type Gate, GROUND, type State } from '../state.ts';
import { GROUND_LOOKS, itemIcon, OPEN_GATE, TRAVELLER_ICON } from './looks.ts';
import { gateInWords, pileInWords } from './wording.ts';

const MOST_PILES = 8;

function gateLandmark(gate: Gate): Landmark {
  const icon = gate.locked ? GROUND_LOOKS[GROUND.gate] : OPEN_GATE;
  return { x: gate.x, y: gate.y, icon, name: capitalised(gateInWords(gate)) };
}

export function gateLandmarks(state: State): Landmark[] {
  // The way onward lies east, and comes first.
  return currentMap(state)
    .gates.toSorted((left, right) => right.x - left.x)
    .map(gateLandmark);
}

function pileLandmarks(state: State): Landmark[] {
  const piles = pilesOnMap(state).map(({ x, y, pile }) => ({
    x,
    y,
    icon: itemIcon(kindsIn(pile)[0] ?? 'runes'),
    name: capitalised(pileInWords(pile)),
    isOnlyRunes: kindsIn(pile).every((item) => item === 'runes'),
  }));
  const nearest = nearestFirst(state.player, piles);
  // Heaps of runes are many, and must not crowd a far-off key out of the list.
  const kept = nearest
    .toSorted((left, right) => Number(left.isOnlyRunes) - Number(right.isOnlyRunes))
    .slice(0, MOST_PILES);
  return nearest.filter((pile) => kept.includes(pile));
}

function restingPlaces(state: State): Landmark[] {
  const map = currentMap(state);
  const cells = [...reachable(state.player, (cell) => isSafeGround(map, cell))];
  const isPuddle = (cell: Point): boolean => groundAt(map, cell) === GROUND.puddle;
  const isWalledIn = (cell: Point): boolean =>
    neighbours(cell).every((near) => !isOpenToEnemies(map, near) || isPuddle(near)) &&
    neighbours(cell).some((near) => groundAt(map, near) === GROUND.floor);
  const isShelter = (cell: Point): boolean =>
    groundAt(map, cell) === GROUND.floor && isWalledIn(cell);
  const safePuddle = cells.find((cell) => isPuddle(cell) && isWalledIn(cell));
  const puddle = cells.find(isPuddle);
  const places = [
    { cell: cells.find(isShelter), ground: GROUND.floor, name: 'Nearest shelter' },
    { cell: safePuddle, ground: GROUND.puddle, name: 'Sheltered puddle' },
    {
      cell: puddle === safePuddle ? undefined : puddle,
      ground: GROUND.puddle,
      name: 'Nearest puddle',
    },
  ];
  return places.flatMap(({ cell, ground, name }) =>
    cell ? [{ x: cell.x, y: cell.y, icon: GROUND_LOOKS[ground], name }] : [],
  );
}

/** The gates, the traveller, items and places to rest, other than where the player stands. */
export function landmarks(state: State): Landmark[] {
  const { player, traveller } = state;
  const merchant = { x: traveller.x, y: traveller.y, icon: TRAVELLER_ICON, name: 'The traveller' };
  return [
    ...pileLandmarks(state),
    ...gateLandmarks(state),
    ...(traveller.map === player.map && !areAdjacent(traveller, player) ? [merchant] : []),
    ...restingPlaces(state),
  ].filter((landmark) => !sameCell(landmark, player));
}
