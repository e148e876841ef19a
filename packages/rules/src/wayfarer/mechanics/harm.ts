import { percentOf } from '../../shared/numbers.ts';
import { ENEMIES } from '../content/enemies.ts';
import { PLAYER } from '../content/player.ts';
import type { EventOf, HealCause, Step } from '../events.ts';
import { curableHp, enemyById, fighterById, isEnemy } from '../queries.ts';
import type { StatusKind } from '../state/kinds.ts';
import type { Enemy, Player } from '../state.ts';
import { defeat } from './defeat.ts';
import { alert } from './noticing.ts';

export type Harm = Omit<EventOf<'damaged'>, 'type' | 'hp' | 'wounds'>;

export function isPlaying(step: Step): boolean {
  return step.state.outcome === 'playing';
}

function woundsFrom(player: Player, amount: number): number {
  const room = percentOf(player.maxHp, PLAYER.mostWoundsPercent) - player.wounds;
  return Math.min(room, player.hp, percentOf(amount, PLAYER.woundPercent));
}

function advancePhase(step: Step, { id, kind, hp, maxHp, phase, threat }: Enemy): void {
  const due = ENEMIES[kind].phases?.filter(({ atPercent }) => hp * 100 <= maxHp * atPercent) ?? [];
  if (due.length <= phase) {
    return;
  }
  if (threat) {
    step.emit({ type: 'threatEnded', enemy: id, cause: 'interrupted' });
  }
  step.emit({ type: 'phaseBegan', enemy: id, phase: due.length });
  // The change takes the boss a turn, which is the player's turn to change too.
  step.emit({ type: 'enemyDelayed', enemy: id, readyOn: step.state.turn + 2 });
}

/** Deals a final amount of damage, and sees to what follows: a death, an alarm or a new phase. */
export function hurt(step: Step, harm: Harm): void {
  const target = fighterById(step.state, harm.target);
  const hp = Math.max(0, target.hp - harm.amount);
  const wounds = isEnemy(target) ? 0 : woundsFrom(target, harm.amount);
  step.emit({ type: 'damaged', ...harm, hp, ...(wounds > 0 && { wounds }) });
  if (isEnemy(target) && hp > 0) {
    alert(step, target.id);
    advancePhase(step, enemyById(step.state, target.id));
  } else if (isEnemy(target)) {
    defeat(step, target.id);
  } else if (hp === 0) {
    const killer = harm.by === undefined ? undefined : enemyById(step.state, harm.by).kind;
    step.emit({ type: 'playerDied', cause: killer ?? (harm.cause as StatusKind) });
  }
}

export function heal(step: Step, target: number, most: number, cause: HealCause): void {
  const amount = Math.min(most, curableHp(fighterById(step.state, target)));
  if (amount > 0) {
    step.emit({ type: 'healed', target, amount, cause });
  }
}
