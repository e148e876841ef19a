import { percentOf } from '../../../shared/numbers.ts';
import { ARRIVING_TICKS, FOES } from '../../content/foes.ts';
import type { Step } from '../../events.ts';
import { facingTowards } from '../../space.ts';
import type { Foe, FoeKind } from '../../world/foes.ts';
import { type Feet, roomNear } from './places.ts';

/** A foe that does not fit at `feet` is put in the nearest place where it does. */
export function spawnFoe(step: Step, kind: FoeKind, feet: Feet, subject: number): void {
  const { nextId: id, floor, tick, room, knight } = step.state;
  const { hp: baseHp, damage, hpPercentPerFloor = 0 } = FOES[kind];
  const hp = percentOf(baseHp, 100 + hpPercentPerFloor * Math.max(0, floor - 4));
  const box = roomNear(room.rows, FOES[kind], feet);
  step.emit({
    type: 'foeAppeared',
    id,
    subject,
    kind,
    ...box,
    vx: 0,
    vy: 0,
    facing: facingTowards(box, knight),
    hp,
    maxHp: hp,
    damage,
    move: 'arrive',
    until: tick + ARRIVING_TICKS,
  });
}

/** The subject of the `index`th foe, of up to ten, that `spawner` makes in this step. */
export function minionSubject(step: Step, spawner: Foe, index: number): number {
  return step.key * 10_000 + (spawner.subject % 1000) * 10 + index;
}
