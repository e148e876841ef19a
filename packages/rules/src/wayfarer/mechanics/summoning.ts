import { nearestFirst, neighbours } from '../../shared/grid.ts';
import { percentOf } from '../../shared/numbers.ts';
import { ENEMIES, HUNTING } from '../content/enemies.ts';
import { themeAt } from '../content/worlds.ts';
import type { Step } from '../events.ts';
import { admits, enemiesOf, fighterAt } from '../queries.ts';
import type { EnemyKind } from '../state/kinds.ts';
import type { Enemy, State } from '../state.ts';

/** Above the id of any enemy that a world is created with. */
const SUMMONED_IDS = 10_000;

export function fullHp(state: State, kind: EnemyKind): number {
  return percentOf(ENEMIES[kind].hp, themeAt(state.world.depth).hpPercent);
}

/** Brings one up beside an enemy, if there is room: one a step, and none by the summoned. */
export function summon(
  step: Step,
  by: Enemy,
  { kind, hp, cause }: { kind: EnemyKind; hp: number; cause: 'call' | 'split' },
): boolean {
  const { state } = step;
  const [cell] = nearestFirst(state.player, neighbours(by)).filter(
    (each) => admits(state, ENEMIES[kind], each) && !fighterAt(state, each),
  );
  const summoned = enemiesOf(state).filter(({ home }) => !home);
  // The id comes from the step and the summoner, so it is the same in a shrunk log.
  const enemy = step.key * SUMMONED_IDS + by.id;
  if (!cell || !by.home || state.enemies[enemy] || summoned.length >= HUNTING.mostSummoned) {
    return false;
  }
  step.emit({ type: 'enemySummoned', enemy, kind, ...cell, hp, by: by.id, cause });
  return true;
}

export function dismissFollowers(step: Step, leader: number): void {
  for (const { id, home } of enemiesOf(step.state)) {
    if (!home && id % SUMMONED_IDS === leader) {
      step.emit({ type: 'enemyWithdrew', enemy: id, cause: 'leaderless' });
    }
  }
}
