import type { Invariant } from '@runelog/core';
import type { Verdict } from '../shared/verdict.ts';
import type { Event } from './events.ts';
import { MobsByLane, TowersByTile } from './queries/indexes.ts';
import { columnAt, EAST_EDGE, isLane, WEST_EDGE } from './state/field.ts';
import type { Mob, State } from './state.ts';

function idsInOrder(state: State): Verdict {
  for (const list of ['towers', 'mobs', 'shots'] as const) {
    let previous = 0;
    for (const { id } of state[list]) {
      if (id <= previous || id >= state.nextId) {
        return `${list} has the id ${id} out of order`;
      }
      previous = id;
    }
  }
  return true;
}

const isOutOfRange = ({ hp, maxHp }: State['base']): boolean => hp < 1 || hp > maxHp;

function healthInRange({ towers, mobs, base, phase }: State): Verdict {
  const wrong = towers.find(isOutOfRange) ?? mobs.find(isOutOfRange);
  if (wrong) {
    return `the ${wrong.kind} with the id ${wrong.id} has ${wrong.hp} of ${wrong.maxHp} hp`;
  }
  const isRight = phase === 'lost' ? base.hp === 0 : !isOutOfRange(base);
  return isRight || `base.hp is ${base.hp}, and the phase is ${phase}`;
}

function mobsOnTheField({ mobs }: State): Verdict {
  const stray = mobs.findIndex(({ x, lane }) => x < WEST_EDGE || x > EAST_EDGE || !isLane(lane));
  return stray < 0 || `mobs.${stray} is off the field`;
}

function towersStandAlone({ towers, mobs }: State): Verdict {
  const tiles = new TowersByTile(towers);
  const covered = towers.findIndex((tower) => tiles.at(tower.column, tower.lane) !== tower);
  if (covered >= 0) {
    return `towers.${covered} shares its tile with another tower`;
  }
  const intruder = mobs.findIndex(({ x, lane }) => tiles.at(columnAt(x), lane));
  return intruder < 0 || `mobs.${intruder} shares its tile with a tower`;
}

function sidestepsAreAdjacent(_state: State, events: readonly Event[]): Verdict {
  for (const event of events) {
    if (event.type === 'sidestepped' && Math.abs(event.lane - event.from) !== 1) {
      return `mob ${event.mob} steps from lane ${event.from} to lane ${event.lane}`;
    }
  }
  return true;
}

function mobsAddUp({ totals: { spawned, killed, arrived }, mobs }: State): Verdict {
  const known = mobs.length + killed + arrived;
  return spawned === known || `totals.spawned is ${spawned}, but ${known} are accounted for`;
}

/** A shot that is still flying remembers its hits, and the step's events hold those of the rest. */
function shotsHitOnce({ shots }: State, events: readonly Event[]): Verdict {
  const repeater = shots.findIndex(
    ({ struck }) => struck.length > 1 && new Set(struck).size < struck.length,
  );
  if (repeater >= 0) {
    return `shots.${repeater}.struck holds a mob twice`;
  }
  // The hits of one shot come together, so only those of the latest are kept.
  let latest = 0;
  let targets: number[] = [];
  for (const event of events) {
    if ((event.type === 'hit' || event.type === 'towerHit') && event.shot !== undefined) {
      const target = event.type === 'hit' ? event.mob : event.tower;
      if (event.shot !== latest) {
        latest = event.shot;
        targets = [];
      }
      if (targets.includes(target)) {
        return `shot ${latest} hits ${target} twice`;
      }
      targets.push(target);
    }
  }
  return true;
}

/** Looks back along the stretch that each shot has just flown. */
function shotsPassNothing({ shots, mobs, towers }: State, events: readonly Event[]): Verdict {
  if (shots.length === 0 || !events.some(({ type }) => type === 'ticked')) {
    return true;
  }
  const firstSplit = events.find((event) => event.type === 'splitOff')?.mob ?? Infinity;
  const lanes = new MobsByLane(mobs);
  const tiles = new TowersByTile(towers);
  for (const { id, lane, x, velocity, struck, missed } of shots) {
    const fromX = x - velocity;
    const wasPassed = (mob: Mob): boolean =>
      mob.x + mob.pace >= fromX &&
      mob.id < firstSplit &&
      !struck.includes(mob.id) &&
      !missed.includes(mob.id);
    const passed =
      velocity > 0
        ? lanes.find(lane, fromX - lanes.fastestPace, x - 1, wasPassed)
        : tiles.westward(lane, fromX, x);
    if (passed) {
      return `shot ${id} has passed through the ${passed.kind} with the id ${passed.id}`;
    }
  }
  return true;
}

export const invariants: Record<string, Invariant<State, Event>> = {
  'scrap-never-negative': ({ scrap }) => scrap >= 0 || `scrap is ${scrap}`,
  'ids-in-order': idsInOrder,
  'health-in-range': healthInRange,
  'mobs-on-the-field': mobsOnTheField,
  'towers-stand-alone': towersStandAlone,
  'sidesteps-are-adjacent': sidestepsAreAdjacent,
  'mobs-add-up': mobsAddUp,
  'shots-hit-once': shotsHitOnce,
  'shots-pass-nothing': shotsPassNothing,
};
