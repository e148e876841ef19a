import { distance, isWithin } from '../../shared/grid.ts';
import { HUNTING } from '../content/enemies.ts';
import type { Step } from '../events.ts';
import { bonusOf, enemiesOf, enemyById, isInTown, isVisible } from '../queries.ts';

/** The enemy starts to hunt, and so do those near it. */
export function alert(step: Step, id: number): void {
  const caller = enemyById(step.state, id);
  if (caller.hunting) {
    return;
  }
  for (const enemy of enemiesOf(step.state)) {
    if (!enemy.hunting && distance(caller, enemy) <= HUNTING.shoutMoves) {
      step.emit({ type: 'enemyAlerted', enemy: enemy.id });
    }
  }
}

export function noticePlayer(step: Step): void {
  const { state } = step;
  if (isInTown(state, state.player)) {
    return;
  }
  const range = HUNTING.noticeRange - bonusOf(state.player, 'stealth');
  for (const enemy of enemiesOf(state)) {
    if (!enemy.hunting && isWithin(enemy, state.player, range) && isVisible(state, enemy)) {
      alert(step, enemy.id);
    }
  }
}
