import type { Step } from '../events.ts';
import type { MobsByLane, TowersByTile } from '../queries/indexes.ts';
import type { Mob } from '../state.ts';

/** What the rules share during one tick. */
export interface Battle {
  readonly step: Step;
  readonly towers: TowersByTile;
  /** Made once every mob has chosen its lane and pace for the tick. */
  readonly mobs: MobsByLane;
  /** Those killed in this tick. */
  readonly fallen: Mob[];
  isAlive(mob: Mob): boolean;
}

/** The lanes that a shooter covers, its own first. Those off the field hold nothing. */
export function lanesCovered(lane: number, isWide: boolean | undefined): number[] {
  return isWide ? [lane, lane - 1, lane + 1] : [lane];
}
