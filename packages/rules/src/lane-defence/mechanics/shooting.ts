import { MOBS } from '../content/mobs.ts';
import { PROJECTILES } from '../content/projectiles.ts';
import { PAY_TICKS, TOWERS } from '../content/towers.ts';
import { payOf, suffers } from '../queries.ts';
import { centreOf, TILE } from '../state/field.ts';
import type { Mob, Tower, Weapon } from '../state.ts';
import { type Battle, lanesCovered } from './battle.ts';
import { strike } from './damage.ts';

/** It fires at the mob nearest to the base, of those east of it and in range. */
function fire(battle: Battle, tower: Tower, { range }: Weapon): void {
  const x = centreOf(tower.column);
  let target: Mob | undefined;
  for (const lane of lanesCovered(tower.lane, TOWERS[tower.kind].wide)) {
    const toX = target ? target.x - 1 : x + range;
    target = battle.mobs.find(lane, x, toX, battle.isAlive) ?? target;
  }
  if (target) {
    const { step } = battle;
    step.emit({ type: 'fired', tower: tower.id, shot: step.state.nextId, lane: target.lane });
  }
}

function lieInWait(battle: Battle, mine: Tower, weapon: Weapon): void {
  const { step, mobs, isAlive } = battle;
  const edge = (mine.column + 1) * TILE;
  if (!mobs.meeting(mine.lane, edge, edge, isAlive)) {
    return;
  }
  step.emit({ type: 'detonated', tower: mine.id });
  battle.towers.remove(mine);
  const x = centreOf(mine.column);
  const { victims = 1 } = PROJECTILES[weapon.projectile];
  const caught = lanesCovered(mine.lane, TOWERS[mine.kind].wide).flatMap((lane) =>
    mobs.gather(lane, x - weapon.range, x + weapon.range, victims, isAlive),
  );
  for (const mob of caught.slice(0, victims)) {
    strike(battle, mob, weapon);
  }
}

export function workTower(battle: Battle, tower: Tower): void {
  const { step } = battle;
  const { weapon, readyAt } = tower;
  const { buried, pays } = TOWERS[tower.kind];
  if (weapon && buried) {
    lieInWait(battle, tower, weapon);
  } else if (weapon && readyAt <= step.state.tick) {
    fire(battle, tower, weapon);
  } else if (pays && readyAt <= step.state.tick) {
    const nextPay = step.state.tick + PAY_TICKS;
    step.emit({ type: 'earned', tower: tower.id, amount: payOf(tower), readyAt: nextPay });
  }
}

/** A mob shoots as it walks. A boss shoots along every lane of its three that holds a target. */
export function shootAtTowers(battle: Battle, mob: Mob): void {
  const { step } = battle;
  if (mob.readyAt > step.state.tick || suffers(step.state, mob, 'stun')) {
    return;
  }
  for (const lane of lanesCovered(mob.lane, MOBS[mob.kind].boss)) {
    if (battle.towers.westward(lane, mob.x, mob.x - mob.weapon.range)) {
      step.emit({ type: 'mobFired', mob: mob.id, shot: step.state.nextId, lane });
    }
  }
}
