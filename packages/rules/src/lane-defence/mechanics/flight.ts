// A shot is tested against the whole stretch that it flies in a tick, so speed carries it through
// nothing.

import { byId } from '../../shared/lookup.ts';
import { MOBS } from '../content/mobs.ts';
import { DEFLECTED_TILES, PROJECTILES } from '../content/projectiles.ts';
import type { Step } from '../events.ts';
import { suffers } from '../queries.ts';
import { EAST_EDGE, TILE, WEST_EDGE } from '../state/field.ts';
import type { Mob, Shot } from '../state.ts';
import type { Battle } from './battle.ts';
import { strike } from './damage.ts';

function flyWest(battle: Battle, shot: Shot): void {
  const { step } = battle;
  const endX = Math.max(shot.endX, WEST_EDGE);
  const toX = Math.max(shot.x + shot.velocity, endX);
  const tower = battle.towers.westward(shot.lane, shot.x, toX);
  if (tower) {
    const { id, damage: amount, projectile: cause } = shot;
    step.emit({ type: 'towerHit', tower: tower.id, shot: id, amount, cause });
    if (byId(step.state.towers, tower.id).hp === 0) {
      step.emit({ type: 'towerDestroyed', tower: tower.id });
      battle.towers.remove(tower);
    }
  }
  if (tower || toX === endX) {
    step.emit({ type: 'spent', shot: shot.id });
  }
}

/** A stunned mob can do neither, and a slowed one cannot dodge. */
function defenceOf(step: Step, id: number): 'dodge' | 'deflect' | undefined {
  const mob = byId(step.state.mobs, id);
  const { dodges, deflects } = MOBS[mob.kind];
  if (suffers(step.state, mob, 'stun')) {
    return undefined;
  }
  if (dodges && !suffers(step.state, mob, 'slow') && step.chance('dodge', mob.subject, dodges)) {
    return 'dodge';
  }
  return deflects && step.chance('deflect', mob.subject, deflects) ? 'deflect' : undefined;
}

/** Returns whether the shot's flight east is over. */
function meet(battle: Battle, shot: Shot, mob: Mob): boolean {
  const { step, mobs, isAlive } = battle;
  const { light, burst, victims = 1 } = PROJECTILES[shot.projectile];
  const defence = light && defenceOf(step, mob.id);
  if (defence === 'dodge') {
    step.emit({ type: 'dodged', mob: mob.id, shot: shot.id });
    return false;
  }
  if (defence === 'deflect') {
    const endX = mob.x - DEFLECTED_TILES * TILE;
    step.emit({ type: 'deflected', mob: mob.id, shot: shot.id, endX });
    flyWest(battle, byId(step.state.shots, shot.id));
    return true;
  }
  const caught = burst ? mobs.gather(mob.lane, mob.x, mob.x + burst, victims, isAlive) : [mob];
  for (const each of caught) {
    strike(battle, each, shot, shot.id);
  }
  const isSpent = burst !== undefined || byId(step.state.shots, shot.id).struck.length >= victims;
  if (isSpent) {
    step.emit({ type: 'spent', shot: shot.id });
  }
  return isSpent;
}

function flyEast(battle: Battle, shot: Shot): void {
  const endX = Math.min(shot.endX, EAST_EDGE + 1);
  const toX = Math.min(shot.x + shot.velocity, endX);
  const stopsIt = (mob: Mob): boolean => battle.isAlive(mob) && meet(battle, shot, mob);
  if (!battle.mobs.meeting(shot.lane, shot.x, toX, stopsIt) && toX === endX) {
    battle.step.emit({ type: 'spent', shot: shot.id });
  }
}

export function fly(battle: Battle, shot: Shot): void {
  if (shot.velocity > 0) {
    flyEast(battle, shot);
  } else {
    flyWest(battle, shot);
  }
}
