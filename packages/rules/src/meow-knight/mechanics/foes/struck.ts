import { byId } from '../../../shared/lookup.ts';
import type { Step } from '../../events.ts';
import type { Foe } from '../../world/foes.ts';
import type { Blow } from '../harm.ts';
import { isHidden } from './threats.ts';

const DYING_TICKS = 12;

export function canBeStruck(foe: Foe): boolean {
  return foe.hp > 0 && !isHidden(foe);
}

export function isShielded({ move }: Foe): boolean {
  return move === 'shield';
}

export function strikeFoe(step: Step, id: number, { damage, cause }: Blow): void {
  const { hp } = byId(step.state.foes, id);
  step.emit({ type: 'foeHurt', id, amount: Math.min(hp, damage), cause });
  if (damage >= hp) {
    step.emit({ type: 'foeDied', id, until: step.state.tick + DYING_TICKS });
  }
}
