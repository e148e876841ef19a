import { distance } from '../../shared/grid.ts';
import { ENEMIES, HUNTING } from '../content/enemies.ts';
import type { Step } from '../events.ts';
import { enemiesOf, fighterAt, isInTown, isRemembered, visibleCells } from '../queries.ts';
import type { ItemKind } from '../state/kinds.ts';
import { regionsNear } from '../state/regions.ts';
import type { Dormant, Gear } from '../state.ts';
import { pickUp } from './loot.ts';
import { fullHp } from './summoning.ts';

/** An item's id is its first holder's, times this, plus its place among that holder's items. */
export const ITEMS_PER_HOLDER = 10;

export function gearOf({ id, kind }: Pick<Dormant, 'id' | 'kind'>): Gear[] {
  return Object.entries(ENEMIES[kind].gear).map(([item, dropPercent], index) => ({
    id: id * ITEMS_PER_HOLDER + index,
    kind: item as ItemKind,
    dropPercent,
    readyOn: 0,
  }));
}

function lookAround(step: Step): void {
  const { state } = step;
  const fresh = [...visibleCells(state).values()].filter((cell) => !isRemembered(state, cell));
  if (fresh.length === 0) {
    return;
  }
  const x = Math.min(...fresh.map((cell) => cell.x));
  const y = Math.min(...fresh.map((cell) => cell.y));
  const rows: number[] = Array(Math.max(...fresh.map((cell) => cell.y)) - y + 1).fill(0);
  for (const cell of fresh) {
    rows[cell.y - y] = (rows[cell.y - y] ?? 0) | (1 << (cell.x - x));
  }
  step.emit({ type: 'sighted', x, y, rows });
}

function withdrawEnemies(step: Step): void {
  const { player } = step.state;
  const isSheltered = isInTown(step.state, player);
  for (const enemy of enemiesOf(step.state)) {
    if (distance(player, enemy) > HUNTING.withdrawMoves) {
      step.emit({ type: 'enemyWithdrew', enemy: enemy.id, cause: 'distance' });
    } else if (isSheltered && enemy.hunting) {
      step.emit({ type: 'enemyWithdrew', enemy: enemy.id, cause: 'town' });
    }
  }
}

function stirEnemies(step: Step): void {
  const { player } = step.state;
  for (const region of regionsNear(step.state, player, HUNTING.stirMoves)) {
    for (const dormant of Object.values(region.dormant)) {
      if (distance(player, dormant) <= HUNTING.stirMoves && !fighterAt(step.state, dormant)) {
        const { id: enemy, kind, x, y } = dormant;
        const hp = fullHp(step.state, kind);
        step.emit({ type: 'enemyStirred', enemy, kind, x, y, hp, gear: gearOf(dormant) });
      }
    }
  }
}

/** Brings up to date all that depends on where the player stands. */
export function settle(step: Step): void {
  pickUp(step);
  lookAround(step);
  withdrawEnemies(step);
  stirEnemies(step);
}
