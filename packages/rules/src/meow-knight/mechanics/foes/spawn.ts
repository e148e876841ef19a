import { percentOf } from '../../../shared/numbers.ts';
import { ARRIVING_TICKS, DAMAGE_PERCENT_PER_FLOOR, FOES } from '../../content/foes.ts';
import type { Step } from '../../events.ts';
import type { Foe, FoeKind } from '../../state/foes.ts';
import { facingTowards } from '../../state/space.ts';
import { type Feet, feetOf, roomNear } from './places.ts';

/** A foe that does not fit at `feet` is put in the nearest place where it does. */
export function spawnFoe(step: Step, kind: FoeKind, feet: Feet, subject: number): void {
  const { nextId: id, floor, tick, room, knight } = step.state;
  const { hp: baseHp, damage, hpPercentPerFloor = 0 } = FOES[kind];
  const floorsUp = Math.max(0, floor - 4);
  const hp = percentOf(baseHp, 100 + hpPercentPerFloor * floorsUp);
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
    damage: percentOf(damage, 100 + DAMAGE_PERCENT_PER_FLOOR * floorsUp),
    move: 'arrive',
    until: tick + ARRIVING_TICKS,
  });
}

/** Up to ten, to the left and right of their spawner in turn, and then further out. */
export function spawnMinions(
  step: Step,
  by: Foe,
  kinds: readonly FoeKind[],
  spacing: number,
): void {
  const { x, y } = feetOf(by);
  for (const [index, kind] of kinds.entries()) {
    const aside = (index % 2 === 0 ? -spacing : spacing) * (1 + Math.floor(index / 2));
    const subject = step.key * 10_000 + (by.subject % 1000) * 10 + index;
    spawnFoe(step, kind, { x: x + aside, y }, subject);
  }
}
