import type { BossKind } from '../../state/foes.ts';
import { ARENAS } from './arenas.ts';
import { ENEMY_FLOORS } from './enemy-floors.ts';
import { parseRooms, type RoomPlan } from './plan.ts';
import { TRAP_FLOORS } from './trap-floors.ts';
import { TUTORIAL } from './tutorial.ts';

function parseRoom(text: string): RoomPlan {
  return parseRooms(text)[0] as RoomPlan;
}

export const ROOMS = {
  enemies: parseRooms(ENEMY_FLOORS),
  traps: parseRooms(TRAP_FLOORS),
  bosses: Object.fromEntries(
    Object.entries(ARENAS).map(([boss, text]) => [boss, parseRoom(text)]),
  ) as Record<BossKind, RoomPlan>,
  tutorial: parseRoom(TUTORIAL),
};
