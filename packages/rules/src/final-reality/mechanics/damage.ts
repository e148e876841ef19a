import type { EventOf, Step } from '../events.ts';
import { fighterById, isHero } from '../queries.ts';
import type { Fighter } from '../state.ts';

const LEAST_DAMAGE = 1;

export function damageTo(victim: Fighter, attack: number): number {
  return Math.max(LEAST_DAMAGE, attack - victim.defence);
}

export function hurt(step: Step, blow: Omit<EventOf<'damaged'>, 'type' | 'hp'>): void {
  const hp = Math.max(0, fighterById(step.state, blow.target).hp - blow.amount);
  step.emit({ type: 'damaged', ...blow, hp });
  if (hp > 0) {
    return;
  }
  step.emit({ type: 'fell', fighter: blow.target });
  const fallen = fighterById(step.state, blow.target);
  if (isHero(fallen) && fallen.weapon) {
    step.emit({ type: 'weaponLost', hero: fallen.id, weapon: fallen.weapon });
  }
}
