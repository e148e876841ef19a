import { KNIGHT } from '../content/knight.ts';
import type { Step } from '../events.ts';
import { afterArmour, isInvincible } from '../queries.ts';
import { type Box, facingTowards, overlap, times } from '../state/space.ts';

export interface Blow {
  readonly damage: number;
  /** A kind of foe or object, or `sword`, or an ability. */
  readonly cause: string;
  /** Whatever it hits is knocked away from here. */
  readonly from: Box;
}

/** Returns whether it told. Of several blows in one tick only the first does. */
export function hurtKnight(step: Step, { damage, cause, from }: Blow): boolean {
  const { state } = step;
  const { knight, tick } = state;
  if (knight.hp === 0 || isInvincible(state)) {
    return false;
  }
  step.emit({
    type: 'knightHurt',
    amount: Math.min(knight.hp, afterArmour(state, damage)),
    cause,
    vx: times(KNIGHT.reel.vx, facingTowards(from, knight)),
    vy: KNIGHT.reel.vy,
    until: tick + KNIGHT.reel.ticks,
    safeUntil: tick + KNIGHT.invincibleTicks,
  });
  if (step.state.knight.hp === 0) {
    step.emit({ type: 'knightFell', cause, until: tick + KNIGHT.fallenTicks });
  }
  return true;
}

/** Hurts the knight if it is within `area`. */
export function endanger(step: Step, area: Box, damage: number, cause: string): boolean {
  return overlap(area, step.state.knight) && hurtKnight(step, { damage, cause, from: area });
}

export function healKnight(step: Step, most: number, cause: string): void {
  const { hp, maxHp } = step.state.knight;
  if (hp > 0 && hp < maxHp) {
    step.emit({ type: 'healed', amount: Math.min(most, maxHp - hp), cause });
  }
}

export function restoreMp(step: Step, most: number, cause: string): void {
  const { mp, maxMp } = step.state.knight;
  if (mp < maxMp) {
    step.emit({ type: 'mpRestored', amount: Math.min(most, maxMp - mp), cause });
  }
}
