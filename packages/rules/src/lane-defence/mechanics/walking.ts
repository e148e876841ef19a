import { percentOf } from '../../shared/numbers.ts';
import { MOBS } from '../content/mobs.ts';
import { SLOWED_PERCENT } from '../content/projectiles.ts';
import { TOWERS } from '../content/towers.ts';
import type { PaceCause, Step } from '../events.ts';
import type { TowersByTile } from '../queries/indexes.ts';
import { suffers } from '../queries.ts';
import { columnAt, isLane } from '../state/field.ts';
import type { Mob } from '../state.ts';

function isInTheWay(towers: TowersByTile, column: number, lane: number): boolean {
  const tower = towers.at(column, lane);
  return tower !== undefined && !TOWERS[tower.kind].buried;
}

/** A lane is free if the mob can stand in it and then walk on, so no mob dithers between two. */
function sidestep(step: Step, towers: TowersByTile, mob: Mob): boolean {
  const column = columnAt(mob.x);
  const free = [mob.lane - 1, mob.lane + 1].filter(
    (lane) => isLane(lane) && !towers.at(column, lane) && !isInTheWay(towers, column - 1, lane),
  );
  const lane = free.length > 1 ? step.pick('side', mob.subject, free) : free[0];
  if (lane !== undefined) {
    step.emit({ type: 'sidestepped', mob: mob.id, from: mob.lane, lane });
  }
  return lane !== undefined;
}

function setPace(step: Step, mob: Mob, pace: number, cause: PaceCause): void {
  if (mob.pace !== pace) {
    step.emit({ type: 'paced', mob: mob.id, pace, cause });
  }
}

/** Settles the lane and the pace with which a mob walks in this tick. */
export function steer(step: Step, towers: TowersByTile, mob: Mob): void {
  if (suffers(step.state, mob, 'stun')) {
    setPace(step, mob, 0, 'stun');
    return;
  }
  const isSlowed = suffers(step.state, mob, 'slow');
  const pace = isSlowed ? Math.max(1, percentOf(mob.speed, SLOWED_PERCENT)) : mob.speed;
  const isBlocked = isInTheWay(towers, columnAt(mob.x - pace), mob.lane);
  if (isBlocked && (MOBS[mob.kind].boss || !sidestep(step, towers, mob))) {
    setPace(step, mob, 0, 'blocked');
  } else {
    setPace(step, mob, pace, isSlowed ? 'slow' : 'walk');
  }
}
