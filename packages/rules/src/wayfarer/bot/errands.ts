import type { Point } from '@runelog/core';
import { distance } from '../../shared/grid.ts';
import type { Command } from '../commands.ts';
import { routeTo, routeToNearest, routeToUnexplored, routeToward } from '../queries/routes.ts';
import { isAt, isInside, isInTown, isRemembered, lootAt, lootNear } from '../queries.ts';
import type { State } from '../state.ts';
import { bargain, treatment } from './outfitting.ts';

const LOOT_MOVES = 10;
/** It goes for the temple with this many lairs behind it, or after this many turns in a world. */
const LAIRS_PER_WORLD = 4;
const TURNS_PER_WORLD = 700;
const WOUNDS_TO_TURN_BACK_PERCENT = 30;

/** The turn and the tally of shrines when the hero came to this world. */
export interface Arrival {
  readonly depth: number;
  readonly turn: number;
  readonly shrines: number;
}

/** What there is to do without taking a step. */
export function deedHere(state: State): Command | undefined {
  const { town, temple } = state.world;
  const isLeaving = state.templeWon && isAt(state, temple.altar) && !routeToLoot(state);
  return (
    (isAt(state, town.shop) ? bargain(state) : undefined) ??
    (isAt(state, town.healer) ? treatment(state) : undefined) ??
    (isLeaving ? ['depart'] : undefined)
  );
}

function routeToLoot(state: State): Point[] | undefined {
  const { player, templeWon, world } = state;
  const isKnown = (cell: Point): boolean =>
    isRemembered(state, cell) &&
    distance(player, cell) <= LOOT_MOVES &&
    (templeWon || !isInside(world.temple, cell));
  return lootNear(state, player, LOOT_MOVES).some(isKnown)
    ? routeToNearest(state, (cell) => lootAt(state, cell) !== undefined)
    : undefined;
}

function routeInTown(state: State): Point[] | undefined {
  const { shop, healer } = state.world.town;
  if (bargain(state)) {
    return routeToward(state, shop);
  }
  return treatment(state) && routeToward(state, healer);
}

function routeToKnownLair(state: State): Point[] | undefined {
  const lair = state.world.lairs.find((each) => isRemembered(state, each) && lootAt(state, each));
  return lair && routeTo(state, lair);
}

/** Loot first; the town when it is needed; then lairs, and last the temple. */
export function chooseRoute(state: State, arrival: Arrival): Point[] | undefined {
  const { player, world, tally } = state;
  const toAltar = (): Point[] | undefined => routeToward(state, world.temple.altar);
  if (state.templeWon) {
    return routeToLoot(state) ?? toAltar();
  }
  const isReady =
    tally.shrines - arrival.shrines >= LAIRS_PER_WORLD ||
    state.turn - arrival.turn > TURNS_PER_WORLD;
  const isHurt = player.wounds * 100 >= player.maxHp * WOUNDS_TO_TURN_BACK_PERCENT;
  const needsTown = isHurt || isInTown(state, player) || (isReady && player.gold >= 100);
  return (
    routeToLoot(state) ??
    (needsTown ? routeInTown(state) : undefined) ??
    (isReady ? undefined : (routeToKnownLair(state) ?? routeToUnexplored(state))) ??
    toAltar()
  );
}
