import { findById } from '../../shared/lookup.ts';
import type { Step } from '../events.ts';
import { MobsByLane, TowersByTile } from '../queries/indexes.ts';
import type { Battle } from './battle.ts';
import { burnMobs, splitFallen } from './damage.ts';
import { settleLevel } from './ending.ts';
import { fly } from './flight.ts';
import { shootAtTowers, workTower } from './shooting.ts';
import { steer } from './walking.ts';
import { admitMobs } from './waves.ts';

/** Everything is decided from where things stand, and then `ticked` moves them all at once. */
export function playTick(step: Step): void {
  admitMobs(step);
  const towers = new TowersByTile(step.state.towers);
  for (const mob of step.state.mobs) {
    steer(step, towers, mob);
  }
  const battle: Battle = {
    step,
    towers,
    mobs: new MobsByLane(step.state.mobs),
    fallen: [],
    isAlive: ({ id }) => findById(step.state.mobs, id) !== undefined,
  };
  burnMobs(battle);
  // Mines and shots leave their lists as they are played, so those two loops are over copies.
  for (const tower of [...step.state.towers]) {
    workTower(battle, tower);
  }
  for (const mob of step.state.mobs) {
    shootAtTowers(battle, mob);
  }
  for (const shot of [...step.state.shots]) {
    fly(battle, shot);
  }
  step.emit({ type: 'ticked' });
  splitFallen(battle);
  settleLevel(step);
}
