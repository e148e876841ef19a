import { type Infliction, STATUSES } from '../content/spells.ts';
import type { Step } from '../events.ts';
import { fighterById, isAlive, subjectOf } from '../queries.ts';
import { type FighterId, STATUS_IDS, type StatusId } from '../state.ts';
import { hurt } from './damage.ts';

export function damageEachTurn(status: StatusId, strength: number): number {
  const { divisor } = STATUSES[status];
  return divisor ? Math.max(1, Math.floor(strength / divisor)) : 0;
}

/** A status that the victim has already starts afresh. */
export function inflict(
  step: Step,
  target: FighterId,
  { status, percent }: Infliction,
  strength: number,
): void {
  const victim = fighterById(step.state, target);
  if (isAlive(victim) && (!percent || step.chance(status, subjectOf(victim), percent))) {
    const damage = damageEachTurn(status, strength);
    step.emit({ type: 'afflicted', target, status, damage, turns: STATUSES[status].turns });
  }
}

/** What statuses do at the start of a turn. They may end it, by death or by paralysis. */
export function sufferStatuses(step: Step, target: FighterId): void {
  for (const status of STATUS_IDS) {
    const affliction = fighterById(step.state, target).statuses[status];
    if (!affliction) {
      continue;
    }
    const { damage, turns } = affliction;
    if (STATUSES[status].takesTurn) {
      step.emit({ type: 'turnLost', fighter: target });
    }
    if (damage > 0) {
      hurt(step, { target, amount: damage, cause: status });
    }
    if (isAlive(fighterById(step.state, target))) {
      step.emit({ type: 'statusWaned', target, status, turns: turns - 1 });
    }
  }
}
