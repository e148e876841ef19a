import type { Step } from '../events.ts';
import { fighterById, isHero } from '../queries.ts';
import type { Fighter, FighterId, Turn } from '../state.ts';
import { wielded } from './equipment.ts';

export function weightOf(fighter: Fighter): number {
  return isHero(fighter) ? wielded(fighter).weight : fighter.weight;
}

/** A tie goes to whoever queued first. */
export function placeInQueue(queue: readonly Turn[], at: number): number {
  return queue.filter((turn) => turn.at <= at).length;
}

export function joinQueue(step: Step, fighter: FighterId): void {
  const { time, queue } = step.state;
  const at = time + weightOf(fighterById(step.state, fighter));
  step.emit({ type: 'queued', fighter, at, place: placeInQueue(queue, at) });
}
