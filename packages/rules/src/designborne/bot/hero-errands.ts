import type { Point } from '@runelog/core';
import { MAPS } from '../content/maps.ts';
import { carried, currentMap, groundAt, isBesideTraveller } from '../queries.ts';
import { BOSS_ID, GROUND, type State } from '../state.ts';
import { isSheltered } from './danger.ts';
import { ambush, type Errand, fetchLoot, finish, pressOn, seekBoss } from './errands.ts';
import { anythingUseful, nextDeal, vialsInReach } from './supplies.ts';
import { isIndoors, nearest } from './walking.ts';

/** The hero hunts until it has this many vials, or the runes for them. */
const VIALS_WANTED = 28;

const LOWEST_HUNTING_HP = 70;
const LOWEST_TRAVELLING_HP = 125;

/** Only the undead fall to one blow of the sword; other prey costs more healing than it pays. */
function wantsToHunt(state: State): boolean {
  const canHunt = state.player.map === 'village' && carried(state, 'broadsword') > 0;
  return canHunt && vialsInReach(state) < VIALS_WANTED;
}

export function isInForest(state: State): boolean {
  return MAPS[state.player.map].isForest ?? false;
}

function isIndoorPuddle(state: State, cell: Point): boolean {
  return groundAt(currentMap(state), cell) === GROUND.puddle && isSheltered(state, cell);
}

/** Water is free, so the vials are saved for the forest, where no puddle is indoors. */
function rest(state: State): Errand | undefined {
  const { player } = state;
  if (player.hp < player.maxHp && isIndoorPuddle(state, player)) {
    return { goal: player, deed: ['drink'] };
  }
  const lowestHp = Math.min(
    player.maxHp,
    wantsToHunt(state) ? LOWEST_HUNTING_HP : LOWEST_TRAVELLING_HP,
  );
  const isDue = player.hp < lowestHp && !isInForest(state);
  const goal = isDue ? nearest(state, (cell) => isIndoorPuddle(state, cell)) : undefined;
  return goal && { goal };
}

function shop(state: State): Errand | undefined {
  const { traveller, player } = state;
  const deal = traveller.map === player.map ? nextDeal(state) : undefined;
  return deal && { goal: traveller, deed: isBesideTraveller(state) ? deal : undefined };
}

/** Once the boss follows, the hero leads it to the shelter and waits for it in the doorway. */
function holdDoorway(state: State): Errand | undefined {
  const isFollowed = seekBoss(state) && state.enemies[BOSS_ID]?.following;
  const isDoorway = (cell: Point): boolean => isIndoors(state, cell) && !isSheltered(state, cell);
  const goal = isFollowed ? nearest(state, isDoorway) : undefined;
  return goal && { goal, deed: goal.moves === 0 ? ['wait'] : undefined };
}

export function takeCover(state: State): Errand | undefined {
  const goal = nearest(state, (cell) => isSheltered(state, cell));
  return goal && { goal };
}

export function chooseErrand(state: State): Errand | undefined {
  return (
    finish(state) ??
    rest(state) ??
    fetchLoot(state, anythingUseful) ??
    shop(state) ??
    holdDoorway(state) ??
    seekBoss(state) ??
    (wantsToHunt(state) ? undefined : pressOn(state)) ??
    ambush(state)
  );
}
