import { percentOf } from '../../../shared/numbers.ts';
import { ABILITIES } from '../../content/abilities.ts';
import { FOES } from '../../content/foes.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../state/foes.ts';
import { explode, type Launch, shoot } from '../shots.ts';
import { isFierce } from './behaviour.ts';

/** The knight's double has its fury too, once it is down to half its HP. */
export function damageOf(foe: Foe): number {
  const isFurious = FOES[foe.kind].hasFury && isFierce(foe);
  return isFurious ? percentOf(foe.damage, ABILITIES.fury.damagePercent) : foe.damage;
}

export function fire(step: Step, foe: Foe, shot: Omit<Launch, 'side' | 'damage' | 'cause'>): void {
  shoot(step, { ...shot, side: 'tower', damage: damageOf(foe), cause: foe.kind });
}

export function blastTarget(step: Step, foe: Foe): void {
  explode(step, foe.target ?? foe, 'tower', damageOf(foe), foe.kind);
}
