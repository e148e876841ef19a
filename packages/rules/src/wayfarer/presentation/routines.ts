import { capitalised, type Intent, type Point, play, type Routine } from '@runelog/core';
import { areAdjacent, bearing, distance, sameCell } from '../../shared/grid.ts';
import { findPath } from '../../shared/paths.ts';
import {
  cautious,
  type Lookout,
  type Plan,
  type Planner,
  stepAlong,
} from '../../shared/presentation/routines.ts';
import { LAIRS } from '../content/plans.ts';
import { PLAYER } from '../content/player.ts';
import { bordersUnseen, isKnownGround, routeToUnexplored } from '../queries/routes.ts';
import {
  curableHp,
  isAt,
  isHunted,
  isInside,
  isRemembered,
  isThreatened,
  lootAt,
  visibleEnemies,
} from '../queries.ts';
import type { Enemy, State } from '../state.ts';
import { knownLoot } from './landmarks.ts';
import { healerMenu, shopMenu } from './town.ts';
import { following, waysFrom } from './ways.ts';
import { anEnemy, visibleEnemyAt } from './wording.ts';

function sighting(state: State, enemy: Enemy): string {
  return `${capitalised(anEnemy(enemy.kind))} is in sight (${bearing(state.player, enemy)}).`;
}

function danger(state: State, before: State, plan: Plan): string | undefined {
  const known = visibleEnemies(before);
  const isAlarming = (enemy: Enemy): boolean =>
    areAdjacent(enemy, state.player) ||
    !known.some(({ id, hunting }) => id === enemy.id && hunting === enemy.hunting);
  const enemy = visibleEnemies(state).find(isAlarming);
  if (enemy) {
    return sighting(state, enemy);
  }
  if (isThreatened(state, plan.to ?? state.player)) {
    return 'A heavy attack is about to fall.';
  }
  return state.player.hp < before.player.hp ? 'You are being hurt.' : undefined;
}

function discovery(state: State, before: State): string | undefined {
  const lair = state.world.lairs.find(
    (each) => isRemembered(state, each) && !isRemembered(before, each),
  );
  if (lair) {
    return `You have found a ${LAIRS[lair.kind].name.toLowerCase()}.`;
  }
  const items = ({ player }: State): number => Object.keys(player.inventory).length;
  return items(state) > items(before) ? 'You have a new item to equip.' : undefined;
}

const WARY: Lookout<State> = { mostTurns: 500, alarm: danger };

const CURIOUS: Lookout<State> = {
  ...WARY,
  alarm: (state, before, plan) => danger(state, before, plan) ?? discovery(state, before),
};

export function walk(state: State, way: readonly Point[] | undefined): Plan {
  return stepAlong(state.player, way, (cell) => {
    const blocker = visibleEnemyAt(state, cell);
    return blocker && sighting(state, blocker);
  });
}

/** The shop and the healer open on arrival. */
function counterAt(state: State, goal: Point): Intent<State> | undefined {
  const { shop, healer } = state.world.town;
  if (!isAt(state, goal)) {
    return undefined;
  }
  if (sameCell(goal, shop)) {
    return shopMenu(state);
  }
  return sameCell(goal, healer) ? healerMenu(state) : undefined;
}

export function travelTo({ world: { depth } }: State, { x, y }: Point): Routine<State> {
  const journey = cautious(WARY, () => {
    const wayOn = following((state) => waysFrom(state)({ x, y }));
    return (state) => {
      const way = state.world.depth === depth ? wayOn(state) : undefined;
      return walk(state, way);
    };
  });
  const afterwards = (state: State): Intent<State> | undefined => counterAt(state, { x, y });
  return { ...journey, begin: () => ({ ...journey.begin(), afterwards }) };
}

function wayToNearLoot(state: State): Point[] | undefined {
  const isNear = (cell: Point): boolean =>
    distance(cell, state.player) <= PLAYER.mostSight &&
    (state.templeWon || !isInside(state.world.temple, cell));
  return knownLoot(state, PLAYER.mostSight).some(isNear)
    ? findPath(
        state.player,
        (cell) => lootAt(state, cell) !== undefined,
        (cell) => isNear(cell) && isKnownGround(state, cell),
      )
    : undefined;
}

function hunterInSight(state: State): Enemy | undefined {
  return visibleEnemies(state).find(({ hunting }) => hunting);
}

export function canExplore(state: State): boolean {
  return !hunterInSight(state);
}

export function canRest(state: State): boolean {
  return curableHp(state.player) > 0 && !isHunted(state);
}

function explorer(): Planner<State> {
  const wayOn = following(
    routeToUnexplored,
    (state, end) => lootAt(state, end) !== undefined || bordersUnseen(state, end),
  );
  // Loot that has been set out for is not given up for ground that is nearer.
  const wayToLoot = following(wayToNearLoot);
  return (state, turns) => {
    const hunter = hunterInSight(state);
    if (hunter && turns === 0) {
      return { kind: 'done', text: `You cannot explore now. ${sighting(state, hunter)}` };
    }
    const way = wayToLoot(state) ?? wayOn(state);
    const left = state.templeWon ? 'The altar leads on.' : 'Only the temple is left.';
    return way ? walk(state, way) : { kind: 'done', text: `You have seen it all. ${left}` };
  };
}

export const explore: Routine<State> = cautious(CURIOUS, explorer);

export const rest: Routine<State> = cautious(WARY, () => (state) => {
  if (isHunted(state)) {
    return { kind: 'done', text: 'You cannot rest while you are hunted.' };
  }
  if (curableHp(state.player) > 0) {
    return play(['wait']);
  }
  const wounds = state.player.wounds > 0 ? ' Only the healer or a shrine closes wounds.' : '';
  return { kind: 'done', text: `You are rested.${wounds}` };
});
