import { withReflexes } from '../bot/reflexes.ts';
import { search } from '../bot/search.ts';
import { FOES } from '../content/foes.ts';
import { ROOMS } from '../content/rooms/index.ts';
import type { Marker, RoomPlan } from '../content/rooms/plan.ts';
import { spawnFoe } from '../mechanics/foes/spawn.ts';
import { enterRoom } from '../mechanics/furnish.ts';
import { tick } from '../mechanics/tick.ts';
import { TILE } from '../state/space.ts';
import type { CurseId } from '../state/tower.ts';
import type { State } from '../state.ts';
import { hallOf, stepOn } from './given.ts';

const DUMMY = 'one-eye-bat';
const BUDGET_TICKS = 50_000;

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

/** Searches for a way out of the room that takes no damage. Gives the state after playing it. */
function afterWayThrough(start: State): State | undefined {
  const quest = { horizonTicks: Infinity, budgetTicks: BUDGET_TICKS, takesDetours: false };
  const { legs, isSafe } = search(start, quest);
  if (!isSafe) {
    return undefined;
  }
  const step = stepOn(structuredClone(start));
  for (const buttons of legs.flatMap((leg) => leg.buttons)) {
    tick(step, withReflexes(step.state, buttons));
  }
  return step.state;
}

/** Whether the knight can strike every place for a foe, take any key, and leave, all unhurt. */
export function canBeFinished(plan: RoomPlan, curses: readonly CurseId[] = []): boolean {
  const end = afterWayThrough(withDummies(plan, curses));
  return (
    end !== undefined &&
    (end.floor === 2 || end.phase === 'cards') &&
    end.totals.kills === plan.markers.filter(isFoePlace).length &&
    end.totals.damageTaken === 0
  );
}

export function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  return items.reduce<Item[][]>((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
}

export const ALL_ROOMS: readonly RoomPlan[] = [
  ...ROOMS.enemies,
  ...ROOMS.traps,
  ...Object.values(ROOMS.bosses),
  ROOMS.tutorial,
];
