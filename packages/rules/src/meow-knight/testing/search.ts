import type { Buttons } from '../bot/moves.ts';
import { search } from '../bot/search.ts';
import { FOES } from '../content/foes.ts';
import { spawnFoe } from '../mechanics/foes/spawn.ts';
import { enterRoom } from '../mechanics/furnish.ts';
import type { Marker, RoomPlan } from '../room-plan.ts';
import { TILE } from '../space.ts';
import type { State } from '../state.ts';
import type { CurseId } from '../world/tower.ts';
import { hallOf, stepOn } from './given.ts';

const DUMMY = 'one-eye-bat';
const BUDGET_TICKS = 200_000;

function isFoePlace({ kind }: Marker): boolean {
  return kind === 'enemy' || kind === 'bat' || kind === 'boss';
}

/** The room on floor 1, with a bat that never wakes at each and every place for a foe. */
export function withDummies(plan: RoomPlan, curses: readonly CurseId[]): State {
  const step = stepOn(hallOf({ curses: [...curses] }));
  const markers = plan.markers.filter((marker) => !isFoePlace(marker));
  enterRoom(step, { ...plan, markers }, 1);
  for (const { kind, column, row } of plan.markers.filter(isFoePlace)) {
    const y = row * TILE + (kind === 'bat' ? FOES[DUMMY].height : TILE);
    spawnFoe(step, DUMMY, { x: column * TILE + TILE / 2, y }, 0);
  }
  for (const foe of step.state.foes) {
    Object.assign(foe, { move: 'hang', until: Number.MAX_SAFE_INTEGER });
  }
  return step.state;
}

/** The buttons, less reflexes, of each tick of a way out that takes no damage, if one is found. */
export function wayThrough(state: State): Buttons[] | undefined {
  const quest = { horizonTicks: Infinity, budgetTicks: BUDGET_TICKS, takesDetours: false };
  const { legs, isSafe } = search(state, quest);
  return isSafe ? legs.flatMap(({ buttons }) => buttons) : undefined;
}
