import { referee } from '../../shared/rulings.ts';
import type { Command } from '../commands.ts';
import type { Step } from '../events.ts';
import { fighterById, isAlive, isHero } from '../queries.ts';
import type { State } from '../state.ts';
import { settleBattle } from './aftermath.ts';
import { actEnemy, attack } from './combat.ts';
import { start } from './encounters.ts';
import { equip } from './equipment.ts';
import { cast } from './magic.ts';
import { recruit } from './party.ts';
import { joinQueue } from './queue.ts';
import { sufferStatuses } from './statuses.ts';

export const { refusalOf, accepted, carryOut } = referee<State, Command, Step>({
  start,
  attack,
  cast,
  equip,
  recruit,
});

/** Plays the turn at the head of the queue. A hero who can act is left active. */
function playNextTurn(step: Step): void {
  const [turn] = step.state.queue;
  if (!turn) {
    throw new Error('Nobody is waiting for a turn');
  }
  step.emit({ type: 'turnBegan', fighter: turn.fighter, time: turn.at });
  sufferStatuses(step, turn.fighter);
  const fighter = fighterById(step.state, turn.fighter);
  if (step.state.active) {
    if (isHero(fighter)) {
      return;
    }
    actEnemy(step, fighter);
  }
  if (isAlive(fighter)) {
    joinQueue(step, fighter.id);
  }
}

export function decide(step: Step, command: Command): string | undefined {
  const refusal = carryOut(step, command);
  if (refusal || step.state.phase !== 'fighting') {
    return refusal;
  }
  // Each turn of this loop wears off a paralysis or takes at least 1 HP, so it ends.
  while (!step.state.active && !settleBattle(step)) {
    playNextTurn(step);
  }
  return undefined;
}
