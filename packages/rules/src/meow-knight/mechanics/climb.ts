// Which room comes next.
import { MINI_BOSS_FLOORS, TOP_FLOOR, TRAP_FLOOR_PERCENT } from '../content/floors.ts';
import { ROOMS } from '../content/rooms/index.ts';
import type { RoomPlan } from '../content/rooms/plan.ts';
import type { Step } from '../events.ts';
import { type BossKind, MINI_BOSS_KINDS } from '../state/foes.ts';
import { enterRoom } from './furnish.ts';

export function enterArena(step: Step, boss: BossKind, floor: number): void {
  enterRoom(step, ROOMS.bosses[boss], floor, boss);
}

/** So every three floors between bosses hold both kinds. */
function isTrapFloorNext(step: Step): boolean {
  const { floor, room, visited } = step.state;
  if (floor === 0 || room.goal === 'key') {
    return false;
  }
  const lastTwo = ROOMS.enemies.filter(({ name }) => visited.slice(-2).includes(name));
  return lastTwo.length === 2 || step.chance('trap-floor', 0, TRAP_FLOOR_PERCENT);
}

export function climb(step: Step): void {
  const floor = step.state.floor + 1;
  const isNew = ({ name }: RoomPlan): boolean => !step.state.visited.includes(name);
  if (floor === TOP_FLOOR) {
    enterArena(step, 'meow-knight', floor);
  } else if (MINI_BOSS_FLOORS.includes(floor)) {
    const unmet = MINI_BOSS_KINDS.filter((boss) => isNew(ROOMS.bosses[boss]));
    enterArena(step, step.pick('boss', 0, unmet), floor);
  } else {
    const plans = isTrapFloorNext(step) ? ROOMS.traps : ROOMS.enemies;
    enterRoom(step, step.pick('room', 0, plans.filter(isNew)), floor);
  }
}
